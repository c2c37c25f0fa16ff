package player

import (
	"math"
	"strings"
	"testing"

	"instancinglab/internal/experiments"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// device is a browser and a GPU with a clock of their own, where frames cost what
// the test says.
type device struct {
	*Player
	t *testing.T

	// A frame takes baseMs, and instanceMs for each unit of load, which is an
	// instance unless load says otherwise. bend, if set, reshapes a frame's load.
	baseMs, instanceMs float64
	load               func(webgl.Counters) float64
	bend               func(load float64) float64
	// submitMs is the CPU's time for a frame.
	submitMs float64
	// firstDrawMs is added at each program's first draw, and stall, if set, is asked about each frame.
	firstDrawMs float64
	stall       func() (ms float64)

	refreshMs, timerMs, clockStepMs float64

	nowMs, busyUntilMs, owedMs float64
	alarms                     [len(alarms)]float64
	program                    *webgl.Object
	drawnWith                  map[*webgl.Object]bool
	fences                     map[*webgl.Object]float64
	counted                    webgl.Counters
	// frames are the costs of all frames submitted, stalls aside.
	frames []float64
	lastMs float64
	ticks  int
}

var alarms = [...]News{WakeNextFrame, WakeNow, WakeSoon, WakeLater}

func newDevice(t *testing.T, baseMs, instanceMs float64, query string) *device {
	d := &device{
		t: t, baseMs: baseMs, instanceMs: instanceMs, refreshMs: 1000.0 / 60, timerMs: 4, clockStepMs: 0.1,
		drawnWith: map[*webgl.Object]bool{},
	}
	d.Player = New(experiments.Catalog, func() float64 { return math.Floor(d.nowMs/d.clockStepMs) * d.clockStepMs })
	d.Resize(800, 600, 1)
	d.Attach(webgl.NewOffline(d.answer))
	d.give(query)
	return d
}

func (d *device) costOf(load float64) float64 {
	if d.bend != nil {
		load = d.bend(load)
	}
	return d.baseMs + d.instanceMs*load
}

func (d *device) answer(call *webgl.Call) (float64, bool) {
	switch call.Name {
	case "viewport":
		d.nowMs += d.submitMs
	case "useProgram":
		d.program = call.Args[0].Object
	case "drawArrays", "drawElements", "drawElementsInstanced", "drawArraysInstanced":
		if !d.drawnWith[d.program] {
			d.drawnWith[d.program] = true
			d.owedMs += d.firstDrawMs
		}
		d.counted = d.gl.Counters
	case "fenceSync":
		if call.Result.Label == "frame" {
			d.startFrame()
		}
		if d.fences == nil {
			d.fences = map[*webgl.Object]float64{}
		}
		d.fences[call.Result] = d.busyUntilMs
	case "deleteSync":
		delete(d.fences, call.Args[0].Object)
	case "clientWaitSync":
		return 0, d.nowMs < d.fences[call.Args[0].Object]
	}
	return 0, false
}

func (d *device) startFrame() {
	if queued := d.busyUntilMs - d.nowMs; len(d.fences) > 1 || queued > 0 && d.lastMs > 100 {
		d.t.Errorf("a frame is queued behind %d, with %v ms to go", len(d.fences), queued)
	}
	load := float64(d.counted.Instances)
	if d.load != nil {
		load = d.load(d.counted)
	}
	d.lastMs = d.costOf(load)
	d.frames = append(d.frames, d.lastMs)
	if d.stall != nil {
		d.owedMs += d.stall()
	}
	d.busyUntilMs, d.owedMs = max(d.busyUntilMs, d.nowMs)+d.costOf(load)+d.owedMs, 0
}

// give applies a query. A key with no "=" is unset.
func (d *device) give(query string) {
	var changes []Change
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, text, given := strings.Cut(pair, "=")
		changes = append(changes, Change{key, text, !given})
	}
	d.Set(changes, false)
	if d.settings.experiment.WebGPU && d.gpu == nil {
		d.AttachWebGPU(webgpu.NewOffline())
	}
}

func (d *device) setAlarms(news News) {
	for index, at := range [...]float64{
		(math.Floor(d.nowMs/d.refreshMs+1e-6) + 1) * d.refreshMs, d.nowMs + 0.1, d.nowMs + d.timerMs, d.nowMs + 500,
	} {
		if d.alarms[index] == 0 && news&alarms[index] != 0 {
			d.alarms[index] = at
		}
	}
}

// runUntil ticks as the page would, for at most so long, and reports whether the
// player fell asleep.
func (d *device) runUntil(ms float64, done func() bool) (asleep bool) {
	d.setAlarms(WakeNow)
	for end := d.nowMs + ms; !done(); d.ticks++ {
		due, at := -1, math.Inf(1)
		for index, when := range d.alarms {
			if when > 0 && when < at {
				due, at = index, when
			}
		}
		if due < 0 {
			return true
		}
		if at > end {
			d.nowMs = max(d.nowMs, end)
			break
		}
		d.alarms[due] = 0
		d.nowMs = max(d.nowMs, at)
		d.setAlarms(d.Tick(alarms[due] == WakeNextFrame))
	}
	return false
}

func (d *device) runFor(ms float64) (asleep bool) {
	return d.runUntil(ms, func() bool { return false })
}

func (d *device) settle() State {
	d.t.Helper()
	settled := func() bool { return d.Finished() == d.Requested() }
	if d.runUntil(200_000, settled); !settled() {
		d.t.Fatalf("not settled after frames of %.0f ms", d.frames)
	}
	return d.State()
}

func (d *device) query() string { return queryOf(d.State().Link) }

func queryOf(link [][2]string) string {
	var pairs []string
	for _, pair := range link {
		pairs = append(pairs, pair[0]+"="+pair[1])
	}
	return strings.Join(pairs, "&")
}
