package player

import (
	"strings"
	"testing"

	"instancinglab/internal/experiments"
	"instancinglab/webgl"
)

// device is a GPU with a clock of its own, whose frames cost what the test says.
type device struct {
	*Player
	t *testing.T

	baseMs, instanceMs float64
	nowMs, busyUntilMs float64
	owedMs             float64
	// frames are the costs of all frames submitted.
	frames []float64
}

func newDevice(t *testing.T, baseMs, instanceMs float64, query string) *device {
	d := &device{t: t, baseMs: baseMs, instanceMs: instanceMs}
	d.Player = New(experiments.Catalog, func() float64 { return d.nowMs })
	d.Resize(800, 600, 1)
	d.Attach(webgl.NewOffline(d.answer))
	d.give(query)
	return d
}

func (d *device) answer(call *webgl.Call) (float64, bool) {
	switch call.Name {
	case "drawElementsInstanced", "drawArraysInstanced":
		d.owedMs += d.instanceMs * call.Args[len(call.Args)-1].Number
	case "fenceSync":
		if d.nowMs < d.busyUntilMs {
			d.t.Error("a second frame is in flight")
		}
		d.frames = append(d.frames, d.baseMs+d.owedMs)
		d.busyUntilMs, d.owedMs = d.nowMs+d.baseMs+d.owedMs, 0
	case "clientWaitSync":
		return 0, d.nowMs < d.busyUntilMs
	}
	return 0, false
}

// give applies a query. A key with no "=" is unset.
func (d *device) give(query string) {
	var changes []Change
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		key, text, given := strings.Cut(pair, "=")
		changes = append(changes, Change{key, text, !given})
	}
	d.Set(changes, false)
}

// runFor ticks as the page would, and reports whether the player fell asleep.
func (d *device) runFor(ms float64) (asleep bool) {
	news := WakeSoon
	for end := d.nowMs + ms; d.nowMs < end; d.nowMs += 4 {
		if news = d.Tick(news&WakeNextFrame != 0); news&(WakeSoon|WakeNextFrame) == 0 {
			return true
		}
	}
	return false
}

func (d *device) settle() State {
	d.t.Helper()
	for start := d.nowMs; d.Finished() < d.Requested(); {
		d.runFor(4)
		if d.nowMs += 0.001; d.nowMs-start > 200_000 {
			d.t.Fatalf("not settled after frames of %v ms", d.frames)
		}
	}
	return d.State()
}

func (d *device) query() string {
	var pairs []string
	for _, pair := range d.State().Link {
		pairs = append(pairs, pair[0]+"="+pair[1])
	}
	return strings.Join(pairs, "&")
}
