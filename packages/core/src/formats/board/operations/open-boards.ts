import type { Budget } from "../../../base/budget.js";
import { waysOut } from "../../../base/ways-out.js";
import { counted } from "../../../base/words.js";
import { onlyFile } from "../../../operations/given-files.js";
import { omissionStatus } from "../../../operations/omissions.js";
import type { Status } from "../../../operations/operation.js";
import type { Workspace } from "../../../workspace/workspace.js";
import { boardFormat } from "../format.js";
import { type BoardFile, linkBoards } from "../model/link.js";

export function openBoards(workspace: Workspace, budget: Budget): BoardFile {
  return linkBoards(onlyFile(boardFormat, workspace).syntax, budget);
}

export function statusOf(omitted: number, errors: number): Status {
  const status = omissionStatus(omitted);
  if (errors === 0) return status;
  const found = `Found ${counted(errors, "error")}, and left out any invalid numbers of a layout`;
  const note = `${found}; ${waysOut.check} to see ${errors === 1 ? "it" : "them"}.`;
  return { ...status, notes: [...(status.notes ?? []), note] };
}
