package main

import (
	"context"
	"embed"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v3"
)

// The library's scripts drop the word being typed unless it is a flag, so snl
// would take "-o <Tab>" for "-o<Tab>". These pass an empty word in its place, and
// fall back on file names. Its script for PowerShell also evaluates the line, so
// that Tab would empty a file that the line redirects to.
//
//go:embed completions
var completions embed.FS

func configureCompletion(cmd *cli.Command) {
	cmd.Hidden = false
	cmd.Usage = "print a completion script for bash, zsh, fish or pwsh"
	cmd.Description = `bash:  eval "$(snl completion bash)"
zsh:   autoload -U compinit; compinit; source <(snl completion zsh)
fish:  snl completion fish | source
pwsh:  snl completion pwsh | Out-String | Invoke-Expression`
	cmd.Action = unknownSubcommand
	for _, shell := range cmd.Commands {
		if script, err := completions.ReadFile("completions/" + shell.Name); err == nil {
			shell.Action = func(context.Context, *cli.Command) error {
				_, err := os.Stdout.Write(script)
				return err
			}
		}
	}
	adoptUsageRules(cmd)
}

// completing reports a Tab press, for which the library runs Before too.
func completing() bool { return os.Args[len(os.Args)-1] == "--generate-shell-completion" }

func completeProblem(ctx context.Context, cmd *cli.Command) {
	typed, args := os.Args[len(os.Args)-2], cmd.Args()
	isFlagValue := typed == "" && !args.Present()
	if strings.HasPrefix(typed, "-") {
		cli.DefaultCompleteWithFlags(ctx, cmd)
	} else if args.First() == "" && !isFlagValue {
		for _, p := range problems {
			fmt.Fprintln(cmd.Root().Writer, p.name)
		}
	}
}
