package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"
)

// A usageError is a wrong command line.
type usageError struct {
	command string // whose help the message points to, if any
	mistake string
}

func (e *usageError) Error() string {
	if e.command == "" {
		return e.mistake
	}
	return fmt.Sprintf("%s (see '%s --help')", e.mistake, e.command)
}

func usage(cmd *cli.Command, mistake string) error {
	return &usageError{cmd.FullName(), mistake}
}

// usageWithAdvice is for a message that may end with a command to paste. Nothing is
// added to it, since that would be copied too.
func usageWithAdvice(mistake string) error { return &usageError{mistake: mistake} }

// adoptUsageRules makes a command and those below it report a wrong command
// line in one line, and show their help for --help after an argument too.
func adoptUsageRules(cmd *cli.Command) {
	cmd.OnUsageError = func(_ context.Context, cmd *cli.Command, err error, _ bool) error {
		return usage(cmd, plainFlagError(err))
	}
	if len(cmd.Commands) == 0 {
		cmd.CommandNotFound = func(ctx context.Context, cmd *cli.Command, _ string) {
			cli.ShowCommandHelp(ctx, cmd.Lineage()[1], cmd.Name)
		}
	}
	for _, sub := range cmd.Commands {
		adoptUsageRules(sub)
	}
}

// plainFlagError rewords the library's message for a value that does not parse.
func plainFlagError(err error) string {
	message := strings.Replace(err.Error(), " for flag -", " for --", 1)
	for _, ending := range []struct{ library, plain string }{ // the first match counts
		{" for --memory: strconv.", " for --memory: it must be a whole number of MiB, such as 256"},
		{": strconv.", ": it must be a whole number in range"},
		{": time: ", ": it must be a time with a unit, such as 2s or 500ms"},
	} {
		if head, _, found := strings.Cut(message, ending.library); found {
			return head + ending.plain
		}
	}
	return message
}

// unknownSubcommand is the action of a command that only holds others.
func unknownSubcommand(_ context.Context, cmd *cli.Command) error {
	if cmd.Args().Present() {
		return usage(cmd, fmt.Sprintf("unknown command %q", cmd.Args().First()))
	}
	cmd.Root().Writer = cmd.Root().ErrWriter
	if cmd == cmd.Root() {
		cli.ShowRootCommandHelp(cmd)
	} else {
		cli.ShowSubcommandHelp(cmd)
	}
	return quietExit(statusUsage)
}

func helpCommand() *cli.Command {
	return &cli.Command{
		Name:      "help",
		Usage:     "show the commands, or the help for one",
		ArgsUsage: "[COMMAND]",
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if cmd.Args().Present() {
				return cli.ShowCommandHelp(ctx, cmd.Root(), cmd.Args().First())
			}
			return cli.ShowRootCommandHelp(cmd.Root())
		},
	}
}

// atMostArgs refuses the arguments beyond the first n.
func atMostArgs(cmd *cli.Command, args []string, n int) error {
	if len(args) > n {
		return usage(cmd, fmt.Sprintf("unexpected argument %q", args[n]))
	}
	return nil
}
