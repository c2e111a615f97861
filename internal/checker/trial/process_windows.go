package trial

import (
	"cmp"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a command's process, and the job object that holds it and its children.
// Closing the job ends them all, so they end with this process too.
type group struct {
	leader  *os.Process
	started time.Time
	job     windows.Handle
}

// canLimitFiles is false because a job object cannot bound a file's size.
const canLimitFiles = false

// endsOnClose is static, as its address is passed as a number.
var endsOnClose = windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{
	BasicLimitInformation: windows.JOBOBJECT_BASIC_LIMIT_INFORMATION{LimitFlags: windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE},
}

func startGroup(path string, command []string, s *streams) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	if err := g.start(path, command, s.forCommand()); err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

// start keeps the command suspended until it is in the job, so that no child escapes.
// Its own process group keeps Ctrl-C from it, as its death by that would look like a crash.
func (g *group) start(path string, command []string, files []*os.File) error {
	limits := uintptr(unsafe.Pointer(&endsOnClose))
	if _, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, limits, uint32(unsafe.Sizeof(endsOnClose))); err != nil {
		return err
	}
	attributes := &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	leader, err := os.StartProcess(path, command, &os.ProcAttr{Files: files, Sys: attributes})
	if err != nil {
		return err
	}
	var joinErr error
	err = leader.WithHandle(func(process uintptr) { joinErr = g.joinAndResume(process) })
	if err := cmp.Or(err, joinErr); err != nil {
		leader.Kill()
		leader.Wait()
		return err
	}
	g.leader, g.started = leader, time.Now()
	return nil
}

// joinAndResume resumes the whole process, since Go keeps no handle of its thread.
func (g *group) joinAndResume(process uintptr) error {
	if err := windows.AssignProcessToJobObject(g.job, windows.Handle(process)); err != nil {
		return err
	}
	if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(process); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func caughtOurSignal(*os.ProcessState, error) bool { return false }

func (g *group) kill() error { return windows.TerminateJobObject(g.job, 1) }

func (g *group) close() { windows.CloseHandle(g.job) }

// An account is a JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Its times count 100 ns.
type account struct {
	userTime, kernelTime int64
	_                    [2]int64
	_                    [2]uint32
	activeProcesses      uint32
	_                    uint32
}

// account makes the call itself, which keeps a from moving.
func (g *group) account() (a account) {
	query := windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryInformationJobObject")
	query.Call(uintptr(g.job), windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&a)), unsafe.Sizeof(a), 0)
	return a
}

// isAtWork counts any child, as there is no telling which files it has open.
func (g *group) isAtWork([]*os.File) bool { return g.account().activeProcesses > 0 }

// end ends what a command left running, and tells what they all used. It waits for
// them, since a file cannot be removed while one has it open.
func (g *group) end(*os.ProcessState, []*os.File) (cpu time.Duration, peak MiB, refusal error) {
	g.kill()
	for deadline := time.Now().Add(childGrace); g.isAtWork(nil) && time.Now().Before(deadline); {
		time.Sleep(childCheck)
	}
	a := g.account()
	return time.Duration(a.userTime+a.kernelTime) * 100, 0, nil
}
