# shellcheck shell=bash
# Builds the lab, and installs pygame and the linters in `$linters`. It is sourced from the top of the checkout.

target=${CARGO_TARGET_DIR:-$PWD/target}
if [ -z "${OVERLAP_LAB_UNDER_TEST:-}" ]; then
  cargo build --locked
  export OVERLAP_LAB_UNDER_TEST="$target/debug/overlap-lab"
fi

linters="$target/linters"
if [ ! -x "$linters/bin/mypy" ]; then
  python3 -m venv "$linters"
  "$linters/bin/pip" install --quiet --disable-pip-version-check 'ruff==0.17.*' 'gdtoolkit==4.5.*' 'pygame==2.6.*' 'mypy==2.5.*'
fi
[ -x "$linters/node_modules/.bin/eslint" ] || npm install --silent --prefix "$linters" eslint@9 @eslint/js@9
