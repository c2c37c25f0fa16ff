package player

import (
	"slices"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

// faults are what a test makes go wrong with a device.
type faults struct {
	// mostBytes is the largest buffer that can be allocated.
	mostBytes      float64
	unlinked, lost bool
}

func withFaults(d *device, wrong *faults) *device {
	var refused bool
	d.Attach(webgl.NewOffline(func(call *webgl.Call) (float64, bool) {
		switch call.Name {
		case "bufferData":
			refused = call.Args[1].Number > wrong.mostBytes
		case "getError":
			return float64(webgl.OUT_OF_MEMORY), refused
		case "getProgramParameter":
			return 0, wrong.unlinked || wrong.lost
		case "isContextLost":
			return 1, wrong.lost
		}
		return d.answer(call)
	}))
	return d
}

func (d *device) loseAndRestore() State {
	d.Lose()
	d.fences = nil
	d.Attach(webgl.NewOffline(d.answer))
	return d.settle()
}

func expectNotes(t *testing.T, state State, codes ...string) {
	t.Helper()
	if !slices.EqualFunc(state.Notes, codes, func(note lab.Note, code string) bool { return note.Code == code }) {
		t.Errorf("notes are %v, want %v", state.Notes, codes)
	}
}

func expectQuery(t *testing.T, d *device, want string) {
	t.Helper()
	if got := d.query(); got != want {
		t.Errorf("the link is %s, want %s", got, want)
	}
}

func TestOneLossBringsTheGuardBackAndKeepsTheRest(t *testing.T) {
	d := newDevice(t, 5, 0.05, "count=1000000&guard=off&time=0&radius=90")
	d.settle()
	d.frames = nil
	state := d.loseAndRestore()
	expectQuery(t, d, "exp=asteroids&count=1000000&radius=90&time=0")
	expectNotes(t, state, "guardBack")
	if longest := slices.Max(d.frames); longest > patienceMs || state.Status.Mode != "partial" {
		t.Errorf("the next frames took up to %v ms, in mode %q", longest, state.Status.Mode)
	}
}

func TestOnlyALossSoonAfterAnotherLowersTheCount(t *testing.T) {
	d := newDevice(t, 1, 0, "count=8000&time=0")
	d.settle()
	d.loseAndRestore()
	d.nowMs += repeatedLossMs
	expectNotes(t, d.loseAndRestore())
	expectQuery(t, d, "exp=asteroids&count=8000&time=0")

	expectNotes(t, d.loseAndRestore(), "lostAgain")
	expectQuery(t, d, "exp=asteroids&count=2000&time=0")
}

func TestARefusedAllocationHalvesTheCountUntilItFits(t *testing.T) {
	d := withFaults(newDevice(t, 1, 0, "count=8000&guard=off&time=0"), &faults{mostBytes: 64 * 1500})
	expectNotes(t, d.settle(), "outOfMemory")
	expectQuery(t, d, "exp=asteroids&count=1000&time=0&guard=off")
}

func TestARefusedAllocationNeverRaisesWhatTheGuardHolds(t *testing.T) {
	wrong := &faults{mostBytes: 1e9}
	d := withFaults(newDevice(t, 5, 0.05, "time=0"), wrong)
	held := d.settle().Status.Drawn
	d.drawing, wrong.mostBytes = nil, 64*float64(held-1)
	d.give("")
	d.settle()
	if count := d.settings.values.Int("count"); count != held/2 {
		t.Errorf("the count went from %d to %d", held, count)
	}
}

func TestMemoryThatNoCountFitsIsAFailureThatKeepsTheCount(t *testing.T) {
	for _, query := range []string{"exp=asteroids&count=8000&time=0", "exp=asteroids&time=0"} {
		d := withFaults(newDevice(t, 1, 0, query), &faults{})
		d.runFor(10_000)
		if state := d.State(); state.Failure == nil || state.Failure.Code != "memory" {
			t.Fatalf("the failure is %v", state.Failure)
		}
		expectNotes(t, d.State())
		expectQuery(t, d, query)
	}
}

func TestALinkFailureStopsThePlayerUntilTheNextChange(t *testing.T) {
	wrong := &faults{mostBytes: 1e9, unlinked: true}
	d := withFaults(newDevice(t, 1, 0, "exp=calls"), wrong)
	if asleep, failure := d.runFor(1000), d.State().Failure; !asleep || failure == nil || failure.Code != "shader" {
		t.Fatalf("asleep is %v, and the failure %v", asleep, failure)
	}
	wrong.unlinked = false
	d.give("count=9")
	if state := d.settle(); state.Failure != nil || d.Stats().Instances != 9 {
		t.Errorf("the failure is %v, with %d instances", state.Failure, d.Stats().Instances)
	}
}

func TestALostContextIsNotBlamedOnTheShader(t *testing.T) {
	d := withFaults(newDevice(t, 1, 0, "exp=calls"), &faults{lost: true})
	if asleep, failure := d.runFor(1000), d.State().Failure; !asleep || failure != nil {
		t.Fatalf("asleep is %v, and the failure %v", asleep, failure)
	}
	if d.loseAndRestore(); d.Stats().Instances != 100 {
		t.Errorf("%d instances after the restore", d.Stats().Instances)
	}
}
