-- Does what a player would with the file named on the command line, and prints what Neovim showed as JSON.
local PATIENCE_MS = 60000

local function wait_for(code)
  local found
  vim.wait(PATIENCE_MS, function()
    found = vim.iter(vim.diagnostic.get(0)):find(function(diagnostic) return diagnostic.code == code end)
    return found ~= nil
  end)
  return assert(found, 'no ' .. code .. ' among ' .. vim.inspect(vim.diagnostic.get(0)))
end

vim.cmd.edit(arg[1])
local slip = wait_for('missing-candidate')
local underlined = vim.api.nvim_buf_get_text(0, slip.lnum, slip.col, slip.end_lnum, slip.end_col, {})[1]

local client = vim.lsp.get_clients({ name = 'nloop' })[1]
vim.fn.search('=8=')
local hover = client:request_sync('textDocument/hover', vim.lsp.util.make_position_params(0, client.offset_encoding), PATIENCE_MS, 0)

vim.api.nvim_win_set_cursor(0, { slip.lnum + 1, slip.col })
vim.ui.select = function(offers, _, choose) choose(offers[1]) end
vim.lsp.buf.code_action()
local conclusion = wait_for('conclusion')
vim.cmd('silent write')

io.write(vim.json.encode({ underlined = underlined, hover = hover.result.contents.value, conclusion = conclusion.message }))
