//go:build unix

package trial

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestAHintWorksWhenItIsPasted(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("needs bash")
	}
	const onlyBash = "[[ -n x ]] && echo ran\n"
	const shebang = "#!/usr/bin/env bash\n"
	for _, c := range []struct {
		program, content string
		mode             os.FileMode
		want             string
	}{
		{"./run.sh", shebang + onlyBash, 0o644, "run chmod +x ./run.sh, and then try -- ./run.sh"},
		{"my run", shebang + onlyBash, 0o644, "run chmod +x './my run', and then try -- './my run'"},
		{"run.sh", shebang + onlyBash, 0o755, "try -- ./run.sh"},
		{"my run", shebang + onlyBash, 0o755, "try -- './my run'"},
		{"my run.sh", onlyBash, 0o644, "try -- bash 'my run.sh'"},
		{"./run.sh", onlyBash, 0o755, "try -- bash ./run.sh"},
		{"./run.sh", "#!/no/such/shell\n" + onlyBash, 0o755, "try -- bash ./run.sh"},
	} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile(c.program, []byte(c.content), c.mode); err != nil {
			t.Fatal(err)
		}
		_, err := NewRunner([]string{c.program}, time.Minute, 0).Run(t.Context(), echoTest(""))
		if err == nil || !strings.HasSuffix(err.Error(), "; "+c.want) {
			t.Errorf("%s: got %v, want %q", c.program, err, c.want)
		}
		pasted := strings.NewReplacer("run chmod", "chmod", ", and then", " &&", "try -- ", "").Replace(c.want)
		if output, err := exec.Command("sh", "-c", pasted).Output(); string(output) != "ran\n" {
			t.Errorf("%s printed %q, %v", pasted, output, err)
		}
	}
}

func TestPythonHasItsSystemsName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my sol.py", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for goos, want := range map[string]string{"linux": "try -- python3 'my sol.py'", "windows": `try -- py "my sol.py"`} {
		if got := hint(goos, "my sol.py"); got != want {
			t.Errorf("%s: got %q, want %q", goos, got, want)
		}
	}
}
