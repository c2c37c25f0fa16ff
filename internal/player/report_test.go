package player

import (
	"fmt"
	"strings"
	"testing"

	"instancinglab/scene"
)

func (d *device) reportOf(query string) *Report {
	d.t.Helper()
	d.give(query)
	d.settle()
	return d.Report()
}

func figureOf(report *Report, key string) (value float64) {
	for _, figure := range report.Subject.Figures {
		if figure.Key == key {
			value = figure.Value
		}
	}
	return value
}

func TestUploadedIsThePicturesAndNotTheLastProbes(t *testing.T) {
	for query, bytes := range map[string]int{"count=30000": 64 * 30_000, "exp=millions&count=30000": 16 * 30_000} {
		d := newDevice(t, 30, 0.01, "time=0")
		if got := d.reportOf(query).Stats.UploadedBytes; got != bytes || len(d.frames) < 3 {
			t.Errorf("%s: %d bytes in %d frames", query, got, len(d.frames))
		}
		if got := d.reportOf("yaw=5").Stats.UploadedBytes; got != 0 {
			t.Errorf("%s: turning the camera uploads %d bytes", query, got)
		}
	}
}

func TestCopiesAreThoseOfTheMesh(t *testing.T) {
	for query, copies := range map[string]int{
		"shape=tree&count=500": 500, "method=loop&count=7": 7, "exp=mistakes": 48, "exp=millions&count=5000": 5000,
		"exp=paths&method=feedback&count=500": 500,
	} {
		if got := newDevice(t, 1, 0, "time=0").reportOf(query).Copies; got != copies {
			t.Errorf("%s: %d copies, not %d", query, got, copies)
		}
	}
}

func TestMemoryIsWhatTheCountNeeds(t *testing.T) {
	for method, bytes := range map[string]float64{"attributes": 32_000, "texture": 32_768, "ubo": 32_768, "feedback": 38_000} {
		d := newDevice(t, 1, 0, "exp=paths&time=0")
		d.reportOf("method=" + method)
		if got := figureOf(d.reportOf("count=500"), "pathMemory"); got != bytes {
			t.Errorf("%s: %v bytes", method, got)
		}
	}
}

func TestACappedBeltIsSizedForTheRocksThatItHolds(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=millions&compact=off&count=10M&guard=off&time=0")
	if state := d.settle(); d.drawn.Target != 3_000_000 || state.Autos["size"] != scene.AutoSize(3_000_000) || d.Report().Subject.Notes[0].Code != "matrixCap" {
		t.Errorf("sized for %d, with notes %v", d.drawn.Target, d.Report().Subject.Notes)
	}
}

func TestOnlyLikeTrialsAreCompared(t *testing.T) {
	d := newDevice(t, 1, 0, "exp=paths&count=300&time=0")
	expect := func(what string, report *Report, want string) {
		t.Helper()
		var rows []string
		for _, trial := range report.Tried {
			rows = append(rows, fmt.Sprint(trial.Method, ":", trial.Copies))
		}
		if got := strings.Join(rows, " "); got != want {
			t.Errorf("after %s the rows are %q, not %q", what, got, want)
		}
	}
	for _, change := range []string{"detail=320", "motion=orbit", "size=4", "view=top", "zoom=2", "aa=off", "count=301"} {
		d.reportOf("method=attributes")
		expect("another method", d.reportOf("method=loop&yaw=30&theme=dark"), "attributes:300 loop:300")
		if report := d.reportOf(change); len(report.Tried) != 1 {
			expect(change, report, "loop alone")
		}
	}
	d.reportOf("method=attributes")
	d.Resize(1600, 1200, 2)
	resized := d.reportOf("")
	if expect("a resize", resized, "loop:301 attributes:301"); !resized.Tried[0].Resized || resized.Tried[1].Resized {
		t.Errorf("after a resize the rows are %+v", resized.Tried)
	}
	d.SetModel(scene.TreeModel())
	expect("a new model", d.reportOf("method=loop"), "loop:301")
	d.Inspect(true)
	expect("opening the inspector", d.reportOf("method=ubo"), "loop:301")
	d.Inspect(false)
	d.SetModel(nil)
	capped := d.reportOf("method=merged&count=1M&motion=static")
	expect("the cap", capped, fmt.Sprint("merged:", capped.Stats.Triangles/320-capped.Stats.Backdrop.Triangles/320))
}

func TestAFrameFitsOnlyTheSizeThatItWasDrawnAt(t *testing.T) {
	d := newDevice(t, 5, 0.001, "exp=calls&count=100")
	expect := func(when string, want bool) {
		t.Helper()
		if d.Fits() != want {
			t.Errorf("%s: Fits is %v", when, !want)
		}
	}
	expect("before any frame", false)
	d.runUntil(1000, func() bool { return len(d.pace.flights) > 0 })
	d.Resize(800, 580, 1)
	d.runUntil(1000, func() bool { return d.Report() != nil })
	expect("resized under the frame", false)
	d.settle()
	expect("drawn again", true)
	d.Resize(0, 0, 1)
	expect("hidden", false)
}
