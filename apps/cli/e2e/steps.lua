-- What a user does in Neovim, for neovim.test.ts. The server answers in its own time, so each step waits for its result.

local steps = {}

local function await(what, get)
  assert(vim.wait(15000, function() return get() and true or false end, 10), "Waited in vain for " .. what)
  return get()
end

local function marked(finding)
  local line = vim.fn.getline(finding.lnum + 1)
  return { line = finding.lnum + 1, code = finding.code, text = line:sub(finding.col + 1, finding.end_col) }
end

--- The buffer's findings, once there are this many, each with the text that Neovim underlines.
function steps.findings(count)
  await(count .. " findings", function() return #vim.diagnostic.get(0) == count end)
  return vim.tbl_map(marked, vim.diagnostic.get(0))
end

function steps.open(name)
  vim.cmd("edit " .. vim.fn.fnameescape(name))
  await("the server", function() return next(vim.lsp.buf_get_clients(0)) end)
end

function steps.move_to(text)
  assert(vim.fn.search("\\V" .. text, "cw") > 0, "The buffer has no " .. text)
end

local function until_edited(action)
  local before = vim.b.changedtick
  action()
  await("an edit", function() return vim.b.changedtick > before end)
end

--- Picks the first code action of the menu.
function steps.first_action()
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  until_edited(vim.lsp.buf.code_action)
end

function steps.rename(name)
  until_edited(function() vim.lsp.buf.rename(name) end)
end

--- The text of the window that pops up.
function steps.hover()
  vim.lsp.buf.hover()
  local window = await("a hover", function() return vim.api.nvim_list_wins()[2] end)
  return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), "\n")
end

--- The file that the cursor jumps to, and its line from the cursor on.
function steps.definition()
  local function place() return { vim.fn.expand("%:."), vim.fn.getline("."):sub(vim.fn.col(".")) } end
  local before = place()
  vim.lsp.buf.definition()
  await("a jump", function() return not vim.deep_equal(place(), before) end)
  return place()
end

--- Runs a script that has these steps at hand, prints what it returns as JSON, and ends Neovim.
function steps.run(path)
  local scope = setmetatable(steps, { __index = _G })
  local ok, result = pcall(function() return setfenv(assert(loadfile(path)), scope)() end)
  io.stdout:write(vim.json.encode(ok and { result = result } or { failure = result }))
  vim.cmd("quitall!")
end

return steps
