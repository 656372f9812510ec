# Completion for impetus(1). The names come from the program itself, so they never go out of date.

# Prints the ids under the headings of "impetus list" that match $1, for the lab $2 or, without $2, for all labs.
_impetus_list_ids() {
    "${COMP_WORDS[0]}" list ${2:+"$2"} 2>/dev/null | awk -v heading_pattern="$1" '/^  [A-Z]/ { in_section = $1 ~ heading_pattern } /^    / && in_section { print $1 }'
}

_impetus() {
    local current_word=${COMP_WORDS[COMP_CWORD]} previous_word=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} choices=
    local lab=${COMP_WORDS[2]%%/*}
    [[ $lab == *.* || $lab == -* ]] && lab=
    case $previous_word in
    --language) choices="en de es fr pt_BR zh_CN" ;;
    --measure | --column) choices=$(_impetus_list_ids 'Measures|Other' "$lab") ;;
    --set | --vary) choices=$(_impetus_list_ids Parameters "$lab" | sed 's/$/=/') ;;
    --chart) [[ $command == run ]] && choices=$(_impetus_list_ids Charts "$lab" | sed 's/$/=/') ;;
    --until | --every | --data | --scene | --animation | --report | --save | =) ;;
    *)
        if [[ $current_word == -* ]]; then
            case $command in
            list) choices="--json" ;;
            run) choices="--set --until --json --every --data --column --chart --scene --animation --report --save" ;;
            sweep) choices="--vary --measure --set --until --json --data --chart" ;;
            *) choices="--play --help --version" ;;
            esac
            choices+=" --language"
        else
            choices=$(_impetus_list_ids 'Presets|Lessons')
            [[ $command == list || $current_word != */* ]] && choices=$(cut -d/ -f1 <<<"$choices" | sort -u)
            ((COMP_CWORD == 1)) && choices+=" list run sweep"
            [[ $command != list ]] && compopt -o nospace 2>/dev/null
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current_word")
    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
    return 0
}

complete -o default -F _impetus impetus
