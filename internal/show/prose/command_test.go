package prose

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestHowWordsAreWritten(t *testing.T) {
	for _, c := range []struct{ word, unix, windows string }{
		{"./a-1.in", "./a-1.in", "./a-1.in"},
		{"ví dụ", "'ví dụ'", `"ví dụ"`},
		{`out\fail.in`, `'out'\\'fail.in'`, `out\fail.in`},
		{"it's", `'it'\''s'`, `"it's"`},
		{"=ls", "'=ls'", "=ls"},
		{"-Dfile.encoding=UTF-8", "-Dfile.encoding=UTF-8", `"-Dfile.encoding=UTF-8"`},
		{"-XX:+UseSerialGC", "-XX:+UseSerialGC", `"-XX:+UseSerialGC"`},
		{"Main$Fast", "'Main$Fast'", "GAP"},
		{"", "''", "GAP"},
		{`C:\My Files\`, `'C:'\\'My Files'\\`, "GAP"},
		{`say "hi"`, `'say "hi"'`, "GAP"},
		{"%PATH%", "'%PATH%'", "GAP"},
		{"a!b!", "'a!b!'", "GAP"},
		{"a\n$(b)", "GAP", "GAP"},
		{"a\tb", "GAP", "GAP"},
		{"\x1b[2J", "GAP", "GAP"},
		{"\xff", "GAP", "GAP"},
	} {
		for goos, want := range map[string]string{"linux": c.unix, "windows": c.windows} {
			line, _, _ := strings.Cut(NewCommand(goos).AddNamed(c.word, "GAP", "it").Lines(""), "\n")
			if line != want {
				t.Errorf("%q on %s: got %s, want %s", c.word, goos, line, want)
			}
		}
	}
}

func TestAGapIsExplained(t *testing.T) {
	c := NewCommand("linux", "snl").AddNamed("a\nb", "FILE", "the path").Add("--").AddUserWords([]string{"sh", "-c", "a\nb"}, 1)
	const advice = "the path in place of FILE and word 3 of your command in place of WORD3, quoted for your shell"
	const line = "snl FILE -- sh -c WORD3"
	if got, want := c.Lines("Do: "), "Do: "+line+"\n    Put "+advice+".\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := c.Phrase("try"), "with "+advice+", try "+line; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// awkwardWords has each mark alone, and before, inside and after other text.
func awkwardWords() []string {
	words := []string{
		"", "--", "--%", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "Main$Fast", `a\\b`, `a\'b`, "''", "=ls", "%self", "{a,b}",
		"$(touch ran)", "`touch ran`", "a; touch ran", "a\n$(touch ran)", "007", "1e3", "0x10", "1kb", "1.50", "-1", "-1.0", "ví dụ",
	}
	for _, mark := range " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~‘’“”„–\u00a0" {
		m := string(mark)
		words = append(words, m, m+"a", "a"+m+"b", "a"+m, "a b"+m, "-a"+m+"b", "-a"+m, "--a"+m+"b")
	}
	return words
}

func TestAPastedCommandGivesTheSameWords(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program that shows its words is a shell script")
	}
	for shell, goos := range map[string]string{"sh": "linux", "bash": "linux", "zsh": "linux", "fish": "linux", "pwsh": "windows"} {
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil && os.Getenv("CI") == "" {
				t.Skip(err)
			}
			t.Parallel()
			command, want := NewCommand(goos, "./show"), ""
			for _, word := range awkwardWords() {
				// On Unix, PowerShell expands these in quotes too, as it does not on Windows.
				if shell == "pwsh" && strings.HasPrefix(word, "~") {
					continue
				}
				gaps := len(command.gaps)
				if command.AddNamed(word, "GAP", "it"); len(command.gaps) > gaps {
					word = "GAP"
				}
				want += "<" + word + ">\n"
			}
			line, _, _ := strings.Cut(command.Lines(""), "\n")
			wantPasted(t, shell, line, want)
		})
	}
}

// wantPasted runs a line in a shell, in a folder where ./show prints its arguments.
func wantPasted(t *testing.T, shell, line, want string) {
	dir := t.TempDir()
	const script = "pasted.ps1" // only PowerShell cares for the ending
	for name, content := range map[string]string{"show": "#!/bin/sh\nprintf '<%s>\\n' \"$@\"\n", script: line + "\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.Command(shell, script)
	run.Dir = dir
	run.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "LANG=C.UTF-8", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "POWERSHELL_TELEMETRY_OPTOUT=1"}
	output, err := run.CombinedOutput()
	gotWords := strings.Split(string(output), "\n")
	for i, word := range strings.Split(want, "\n") {
		if i >= len(gotWords) || gotWords[i] != word {
			t.Fatalf("want %s as word %d, got %.200q, %v", word, i+1, strings.Join(gotWords[min(i, len(gotWords)):], " "), err)
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("the line did more than run the program: the folder has %v", files)
	}
}
