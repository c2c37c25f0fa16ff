package player

import (
	"math"
	"testing"
)

func TestAnAnimationRunsAtTheDisplaysRateAndIsTimedExactly(t *testing.T) {
	for _, test := range []struct{ submitMs, gpuMs, hertz, timerMs, fps float64 }{
		{0, 5, 144, 4, 144},
		{0, 2, 60, 30, 60},
		{0, 0.4, 60, 4, 60},
		{4, 5, 144, 4, 144},
		{1, 15, 60, 30, 60},
		{0, 20, 60, 30, 50},
		{0, 60, 60, 30, 15},
	} {
		d := newDevice(t, test.gpuMs, 0, "")
		d.submitMs, d.refreshMs, d.timerMs = test.submitMs, 1000/test.hertz, test.timerMs
		d.settle()
		d.runFor(500)
		d.frames = nil
		d.runFor(2000)
		report := d.Report()
		if fps := float64(len(d.frames)) / 2; fps < 0.98*test.fps || fps > test.hertz+1 || report.Copies != 100_000 {
			t.Errorf("%+v: %v fps of %d rocks", test, fps, report.Copies)
		}
		if ms := *report.Stats.FrameMs; math.Abs(ms-test.submitMs-test.gpuMs) > 1 || report.RoughFrame {
			t.Errorf("%+v: a frame reads %v ms, and rough is %v", test, ms, report.RoughFrame)
		}
	}
}

func TestASlowDeviceIsNotPolledInABusyLoop(t *testing.T) {
	for _, frameMs := range []float64{60, 180} {
		d := newDevice(t, frameMs, 0, "count=100")
		d.settle()
		d.runFor(500)
		d.ticks = 0
		// A timer every 4 ms, and the animation frames.
		if d.runFor(5000); d.ticks > 5000/4+5*60 || d.Report().RoughFrame {
			t.Errorf("%d ticks in 5 s, for frames of %v ms", d.ticks, frameMs)
		}
	}
}

func TestATimeThatThePageWasTooBusyToSeeIsMarked(t *testing.T) {
	d := newDevice(t, 3, 0, "count=100&time=0")
	d.runUntil(1000, func() bool { return len(d.frames) == 1 })
	d.nowMs += 300
	if d.settle(); !d.Report().RoughFrame {
		t.Errorf("%v ms passes for exact", *d.Stats().FrameMs)
	}
	d.give("")
	if d.settle(); d.Report().RoughFrame || math.Abs(*d.Stats().FrameMs-3) > 1 {
		t.Errorf("the next frame reads %v ms", *d.Stats().FrameMs)
	}
}

func TestAnAnnouncedFrameIsNotPolledAndIsRoughOnlyOnABusyPage(t *testing.T) {
	for unseenMs, rough := range map[float64]bool{10: false, 300: true} {
		p := pace{flights: []*flight{{timing: timing{timed: true, announced: true, expectedMs: 5}}}}
		if news := p.wake(1, false); news != WakeNextFrame {
			t.Errorf("it asks for %b", news)
		}
		if _, time := p.land(unseenMs); time.rough != rough {
			t.Errorf("after %v ms: %+v", unseenMs, time)
		}
	}
}
