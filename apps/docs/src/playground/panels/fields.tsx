import type { JSX } from "preact";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly isSearch?: boolean;
  readonly placeholder?: string;
  readonly inputMode?: "numeric";
  readonly size?: number;
  onType(value: string): void;
}

export function Field({ label, isSearch, onType, ...rest }: FieldProps): JSX.Element {
  const kind = isSearch ? ({ type: "search" } as const) : ({ type: "text" } as const);
  return (
    <label class="field">
      <span>{label}</span>
      <input class="control" {...kind} {...rest} onInput={(event) => onType(event.currentTarget.value)} />
    </label>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  onSwitch(isOn: boolean): void;
}

export function Switch({ label, isOn, onSwitch }: SwitchProps): JSX.Element {
  return (
    <label class="field">
      <input type="checkbox" checked={isOn} onChange={(event) => onSwitch(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
