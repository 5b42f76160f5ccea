# shellcheck shell=bash
# Verbs and options come from the program's own help. Anything else is completed as a path.
_assay() {
    local words=
    if [ "$COMP_CWORD" = 1 ]; then
        words=$("$1" --help | sed -n '/^SUBCOMMANDS/,$s/^  \([a-z][a-z-]*\) .*/\1/p')
    elif [[ $2 == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>&1 | sed -n 's/^ *\(-h, *\)\?\(--[a-z-]*\).*/\2/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _assay assay
