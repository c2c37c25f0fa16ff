package player

import (
	"instancinglab/webgl"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestAFastDeviceGetsTheWholeDefaultAndAnimates(t *testing.T) {
	d := newDevice(t, 8, 0.00005, "")
	if state := d.settle(); state.Values["count"] != 100_000 || state.Status.Mode != "" || len(d.frames) > 6 {
		t.Errorf("%+v after frames of %v ms", state.Status, d.frames)
	}
	if d.runFor(1000) || len(d.frames) < 50 {
		t.Errorf("%d frames in a second", len(d.frames))
	}
}

func TestASlowDeviceGetsADefaultThatAnimates(t *testing.T) {
	d := newDevice(t, 60, 0.07, "")
	state := d.settle()
	drawn := state.Status.Drawn
	if state.Status.Mode != "lowered" || state.Values["count"] != drawn || drawn < 800 || d.query() != "exp=asteroids" {
		t.Errorf("%+v, link %s", state.Status, d.query())
	}
	if d.runFor(5000) || slices.Max(d.frames) > 250 || d.State().Status.Drawn != drawn {
		t.Errorf("frames of %v ms", d.frames)
	}
}

func TestAGivenCountIsDrawnOnDemandOrInPart(t *testing.T) {
	d := newDevice(t, 60, 0.07, "count=15000")
	if status := d.settle().Status; status.Mode != "still" || status.Drawn != 15_000 || !d.runFor(5000) {
		t.Errorf("15,000 gave %+v", status)
	}

	d.give("count=100000")
	state := d.settle()
	if status := state.Status; status.Mode != "partial" || status.Drawn < 15_000 || state.Values["count"] != 100_000.0 ||
		slices.Max(d.frames) > 2000 {
		t.Errorf("100,000 gave %+v after frames of %v ms", status, d.frames)
	}

	d.give("count=35000")
	if status := d.settle().Status; status.Mode != "partial" || status.PredictedMs < 2400 || status.PredictedMs > 2700 {
		t.Errorf("35,000 gave %+v", status)
	}

	d.give("count=100000")
	d.settle()
	d.DrawAll()
	if status := d.settle().Status; status.Drawn != 100_000 || d.Stats().Instances != 100_003 || !d.runFor(5000) {
		t.Errorf("drawing all gave %+v", status)
	}

	d.give("count=500")
	if d.settle(); d.runFor(2000) {
		t.Error("a light belt does not animate again")
	}
}

func TestWithoutTheGuardTheFirstFrameIsWhatWasAsked(t *testing.T) {
	d := newDevice(t, 60, 0.07, "count=100000&guard=off&rotate=off")
	d.settle()
	if len(d.frames) != 1 || d.Stats().Instances != 100_003 || !d.runFor(1000) {
		t.Errorf("frames of %v ms", d.frames)
	}
}

func TestNoDeviceIsHandedAVeryLongFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		d := newDevice(t, 300*random.Float64(), 0.5*random.Float64()*random.Float64(), "exp=calls")
		for range 5 {
			d.give("count=" + strconv.Itoa(1+random.IntN(100_000)>>random.IntN(12)))
			d.settle()
		}
		if slices.Max(d.frames) > 2100 {
			t.Fatalf("base %v ms, instance %v ms: frames of %v ms", d.baseMs, d.instanceMs, d.frames)
		}
	}
}

func TestTimeInAHiddenTabIsNotAFrameTime(t *testing.T) {
	d := newDevice(t, 8, 0.00005, "")
	d.settle()
	d.runUntil(1000, func() bool { return len(d.pace.flights) > 0 })
	d.Interrupt()
	d.nowMs += 60_000
	if d.runFor(500) || d.State().Status.Mode != "" {
		t.Errorf("got %+v", d.State().Status)
	}
}

func TestABusyStartDoesNotStopTheAnimation(t *testing.T) {
	d := newDevice(t, 300, 0.13, "")
	d.runUntil(5000, func() bool { return len(d.frames) == 2 })
	d.baseMs = 70
	if status := d.settle().Status; status.Mode != "lowered" || d.runFor(3000) {
		t.Errorf("%+v after frames of %v ms", status, d.frames)
	}
}

func TestADefaultFallsWhenTheDeviceSlowsDown(t *testing.T) {
	d := newDevice(t, 20, 0.05, "")
	before := d.settle().Status.Drawn
	d.instanceMs *= 3
	if d.runFor(5000) || d.State().Status.Drawn > before/2 {
		t.Errorf("%+v after frames of %v ms", d.State().Status, d.frames)
	}
}

func TestALongTaskOfTheHostPageHoldsNothingDown(t *testing.T) {
	for _, query := range []string{"", "time=0"} {
		for frame := 1; frame <= 4; frame++ {
			d := newDevice(t, 13, 0.01, query)
			d.runUntil(5000, func() bool { return len(d.frames) == frame })
			d.nowMs += 300
			if d.runFor(3000); d.drawn.Count < 15_000 {
				t.Errorf("%q, in frame %d: %d rocks after frames of %.0f ms", query, frame, d.drawn.Count, d.frames)
			}
		}
	}
}

func TestAPictureThatABusyMachineStoppedMovesAgain(t *testing.T) {
	d := newDevice(t, 3, 0, "count=5000")
	d.stall = func() float64 { return 400 }
	d.settle()
	if d.runFor(1500); d.State().Status.Mode != "still" {
		t.Fatalf("busy, it is %+v", d.State().Status)
	}
	d.stall = nil
	if d.runFor(3000) || d.State().Status.Mode != "" {
		t.Errorf("no longer busy, it is %+v", d.State().Status)
	}
}

// vertices is a load that culling and thinning flatten.
func vertices(counted webgl.Counters) float64 { return float64(counted.Triangles + 3*counted.Points) }

func TestFirstDrawStallsDoNotHoldMillionsDown(t *testing.T) {
	for _, query := range []string{"exp=millions", "exp=millions&view=inside&time=0"} {
		d := newDevice(t, 3, 0, query)
		d.firstDrawMs = 250
		if status := d.settle().Status; status.Drawn != 1_000_000 || status.Mode != "" {
			t.Errorf("%s: %+v", query, status)
		}
	}
}

func TestSwitchingCullingBackGivesTheBeltBack(t *testing.T) {
	d := newDevice(t, 20, 0.0002, "exp=millions&count=3M&view=inside&time=0&impostors=off")
	d.load = vertices
	culled := d.settle().Status.Drawn
	d.give("cull=off")
	whole := d.settle().Status.Drawn
	d.give("cull=on")
	again := d.settle().Status.Drawn
	if whole > culled/2 || again < culled*8/10 || slices.Max(d.frames) > 2*patienceMs {
		t.Errorf("%d rocks, %d without culling, then %d, in frames of %.0f ms", culled, whole, again, d.frames)
	}
}

func TestAResizeOrANewViewNeverEmptiesTheBelt(t *testing.T) {
	d := newDevice(t, 60, 0.01, "count=100000&time=0")
	d.Resize(300, 150, 1)
	d.settle()
	d.frames = nil
	d.Resize(800, 600, 1)
	d.settle()
	d.give("view=top")
	if d.settle(); slices.Min(d.frames) < 60+0.01*10_000 || d.drawn.Count != 100_000 {
		t.Errorf("frames of %.0f ms", d.frames)
	}
}

func TestAPartialCountIsAlwaysTheOneOnScreen(t *testing.T) {
	d := newDevice(t, 60, 0.07, "count=100000&time=0")
	held := d.settle().Status.Drawn
	d.give("view=top")
	seen := map[int]bool{}
	d.runUntil(30_000, func() bool {
		if status := d.State().Status; status.Mode == "partial" && status.Drawn != d.drawn.Count {
			t.Fatalf("%+v over a picture of %d", status, d.drawn.Count)
		}
		seen[d.drawn.Count] = true
		return d.finished == d.requested
	})
	if len(seen) < 2 {
		t.Errorf("the count never left %d", held)
	}
}
