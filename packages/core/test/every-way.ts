/**
 * Yields a stand-in for `Random` for each sequence of choices that a roll can make. Roll with each before taking the
 * next, as that is how further ways are found. Its `oneIn` then says how unlikely that way is.
 */
export function* everyWay() {
  const untried = [[]];
  while (untried.length > 0) {
    const picks = untried.pop();
    let made = 0;
    const way = {
      oneIn: 1n,
      below(count) {
        if (made === picks.length) {
          for (let other = 1; other < count; other++) untried.push([...picks, other]);
          picks.push(0);
        }
        way.oneIn *= BigInt(count);
        return picks[made++];
      },
    };
    yield way;
  }
}
