name: cardwright check
description: Checks card games made with cardwright, and annotates the lines at fault.
branding: {icon: layers, color: purple}

inputs:
  sources:
    description: Game folders or card files, one a line. By default the game at the root, else every game under cards/.
    default: ""
  strict:
    description: Set to true to fail on warnings too.
    default: "false"
  games:
    description: The least number of games that bots play. By default, enough to use every card.
    default: ""
  sarif-file:
    description: Where to write a SARIF report as well.
    default: ""
  packages:
    description: Rule sets and fonts to install beside cardwright, one requirement a line.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install cardwright
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PACKAGES: ${{ inputs.packages }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/cardwright"
        bin="$RUNNER_TEMP/cardwright/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/cardwright/Scripts"
        echo "$PACKAGES" > "$RUNNER_TEMP/cardwright/packages.txt"
        "$bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH" \
          --constraint "$GITHUB_ACTION_PATH/requirements.lock" --requirement "$RUNNER_TEMP/cardwright/packages.txt"
        echo "$bin" >> "$GITHUB_PATH"

    - name: Check
      shell: bash
      env:
        SOURCES: ${{ inputs.sources }}
        STRICT: ${{ inputs.strict }}
        GAMES: ${{ inputs.games }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        set --
        if [ "$STRICT" = true ]; then set -- --strict; fi
        if [ -n "$GAMES" ]; then set -- "$@" --games "$GAMES"; fi
        set -- "$@" --
        while IFS= read -r source; do
          if [ -n "$source" ]; then set -- "$@" "$source"; fi
        done <<< "$SOURCES"
        if [ -n "$SARIF_FILE" ]; then
          # Status 1 is left to the next command, so that the annotations appear too.
          cardwright check --format sarif "$@" > "$SARIF_FILE" || [ $? = 1 ]
        fi
        cardwright check --format github "$@"
