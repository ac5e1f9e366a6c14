import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { causeOf } from "./system-errors.js";

const ANY_WRITE_PERMISSION = 0o222;

/**
 * Gives a file new content, all at once or not at all, with its owner and permissions as they were. When it leaves the
 * file as it is, it returns the reason.
 */
export function replaceFile(name: string, contentRead: Uint8Array, content: string | Uint8Array): string | undefined {
  try {
    const path = fs.realpathSync(name);
    const original = fs.statSync(path);
    // The superuser may write anything, so the permissions are looked at too.
    if ((original.mode & ANY_WRITE_PERMISSION) === 0) return "it is read-only";
    fs.accessSync(path, fs.constants.W_OK);
    if (original.nlink > 1) return "it has other hard links, which replacing it would split off";

    const draft = join(dirname(path), `.lorecheck-${crypto.randomUUID()}.tmp`);
    try {
      if (!writeDraft(draft, content, original)) return "replacing it would change its owner or group";
      if (!fs.readFileSync(path).equals(contentRead)) return "it was changed by something else in the meantime";
      fs.renameSync(draft, path);
      return undefined;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  } catch (error) {
    return causeOf(error);
  }
}

/** False if it cannot be given the original's owner. */
function writeDraft(path: string, content: string | Uint8Array, { uid, gid, mode }: fs.Stats): boolean {
  const draft = fs.openSync(path, "wx", 0o600);
  try {
    // Unlike a single `write`, this goes on after a short one, and so meets a full disk as an error.
    fs.writeFileSync(draft, content);
    const made = fs.fstatSync(draft);
    if (made.uid !== uid || made.gid !== gid) fs.fchownSync(draft, uid, gid);
    if (made.mode !== mode) fs.fchmodSync(draft, mode);
    fs.fsyncSync(draft);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === "fchown") return false;
    throw error;
  } finally {
    fs.closeSync(draft);
  }
}
