# shellcheck shell=sh
# Homebrew keeps ncurses and SQLite off the search path.
if command -v brew >/dev/null; then
  PKG_CONFIG_PATH="$(brew --prefix)/opt/ncurses/lib/pkgconfig:$(brew --prefix)/opt/sqlite/lib/pkgconfig:${PKG_CONFIG_PATH:-}"
  PATH="$(brew --prefix)/opt/ncurses/bin:$PATH"
  export PKG_CONFIG_PATH
fi
