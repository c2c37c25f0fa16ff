package timing

import (
	"slices"
	"testing"

	"instancinglab/internal/render"
)

func TestARunFindsTheDevicesCosts(t *testing.T) {
	result := desktop().measure(t, nil)
	expectDesktop(t, result)
	if *result.Device.GpuTimer != "working" || result.Device.ClockStepMs != 0.1 || result.Voided != (Voided{}) {
		t.Errorf("device %+v, voided %+v", result.Device, result.Voided)
	}
	looped := pointAt(seriesOf(result, 80, Loop).Points, 1000)
	near(t, "frame", looped.FrameMs.Median, 3, 0.05)
	near(t, "submit", looped.SubmitMs.Median, 3, 0.05)
	near(t, "GPU", looped.GpuMs.Median, 0.18, 0.01)

	findings := result.Meshes[2].Findings
	if findings.Bottleneck != "vertices" || findings.LoopBottleneck != "submission" || *findings.NegligibleUpTo != 1000 {
		t.Errorf("findings %+v", findings)
	}
	if holds := seriesOf(result, 20, Instanced).Holds; holds.Basis != "extrapolated" || *holds.Count < 300_000 {
		t.Errorf("beyond the largest count: %s %d", holds.Basis, *holds.Count)
	}
	if holds := seriesOf(result, 80, Merged).Holds; holds.Basis != "capped" || *holds.Count != 50_000 {
		t.Errorf("merged: %s %d", holds.Basis, *holds.Count)
	}
}

func TestMethodsTakeTurns(t *testing.T) {
	device := desktop()
	device.measure(t, nil)
	var methods []string
	for _, workload := range device.finished[len(device.finished)-100:] {
		methods = append(methods, workload.Method)
	}
	if turns := len(slices.Compact(methods)); turns < 85 {
		t.Errorf("the method changed %d times in the last 100 samples", turns)
	}
}

func TestWithoutAUsableTimerTheOtherTimesStand(t *testing.T) {
	for verdict, timer := range map[string]func(int) render.TimerState{
		"absent":    nil,
		"silent":    func(int) render.TimerState { return render.TimerPending },
		"disturbed": func(int) render.TimerState { return render.TimerDisjoint },
	} {
		t.Run(verdict, func(t *testing.T) {
			device := desktop()
			device.timer = timer
			result := device.measure(t, nil)
			expectDesktop(t, result)
			if *result.Device.GpuTimer != verdict {
				t.Errorf("the timer is called %s", *result.Device.GpuTimer)
			}
			eachPoint(result, func(point Point) {
				if point.GpuMs != nil {
					t.Fatalf("a GPU time of %v from nowhere", *point.GpuMs)
				}
			})
		})
	}
}

func TestATimerThatWasNeverTriedIsNotCalledAbsent(t *testing.T) {
	device := desktop()
	device.seconds, device.compileMs = 5, 2000
	if result := device.measure(t, nil); device.timers > 0 || result.Device.GpuTimer != nil {
		t.Errorf("after %d tries the timer is %v", device.timers, result.Device.GpuTimer)
	}
}

// spoil makes the sample in hand a hundred times too long, so that it shows if kept.
func spoil(run *Run) bool {
	if run.taken != nil {
		run.taken.totalMs *= 100
	}
	return run.taken != nil
}

func expectUnspoiled(t *testing.T, result Result) {
	t.Helper()
	expectDesktop(t, result)
	eachPoint(result, func(point Point) { near(t, "the upper quartile", point.FrameMs.High, point.FrameMs.Median, 0.2) })
}

func TestADisjointTimerVoidsTheSample(t *testing.T) {
	device, spoiled := desktop(), 0
	device.timer = func(started int) render.TimerState {
		return []render.TimerState{render.TimerReady, render.TimerReady, render.TimerDisjoint}[started%3]
	}
	result := device.measure(t, func(run *Run) {
		if run.taken != nil && run.taken.timed && device.timers%3 == 2 && spoil(run) {
			spoiled++
		}
	})
	expectUnspoiled(t, result)
	if spoiled == 0 || result.Voided != (Voided{Disjoint: spoiled}) || *result.Device.GpuTimer != "working" {
		t.Errorf("spoiled %d, voided %+v, timer %s", spoiled, result.Voided, *result.Device.GpuTimer)
	}
}

func TestAHiddenTabVoidsTheSampleAndStopsTheClock(t *testing.T) {
	device, steps, spoiled := desktop(), 0, 0
	result := device.measure(t, func(run *Run) {
		if steps++; steps%7 == 0 && spoil(run) {
			spoiled++
			run.Pause()
			device.time += 60_000
		}
	})
	expectUnspoiled(t, result)
	if spoiled == 0 || result.Voided != (Voided{Hidden: spoiled}) {
		t.Errorf("spoiled %d, voided %+v", spoiled, result.Voided)
	}
}

func TestAFreedContextVoidsTheSampleAndIsBuiltAgain(t *testing.T) {
	device, steps, spoiled := desktop(), 0, 0
	result := device.measure(t, func(run *Run) {
		if steps++; steps%100 == 0 && spoil(run) {
			spoiled++
			run.ContextGone(false)
		}
	})
	expectUnspoiled(t, result)
	if spoiled < 3 || result.Voided != (Voided{Freed: spoiled}) || device.opens != 3+spoiled {
		t.Errorf("spoiled %d, voided %+v, opened %d times", spoiled, result.Voided, device.opens)
	}
}

func TestACrashLightensTheRunAndASecondEndsIt(t *testing.T) {
	crashAt := func(when ...int) (Result, *simulator) {
		device, steps := desktop(), 0
		return device.measure(t, func(run *Run) {
			if device.lost {
				device.lost = false
				run.ContextGone(true)
			}
			steps++
			device.lost = slices.Contains(when, steps)
		}), device
	}
	once, device := crashAt(40)
	if once.Outcome != "complete" || once.Voided.Lost != 1 || device.heaviestMs > 1 {
		t.Errorf("%s, voided %+v, heaviest frame %v ms", once.Outcome, once.Voided, device.heaviestMs)
	}
	if twice, _ := crashAt(40, 300); twice.Outcome != "lost" || len(twice.Meshes) != 1 {
		t.Errorf("%s with %d meshes", twice.Outcome, len(twice.Meshes))
	}
}

func TestAClockOfWholeMilliseconds(t *testing.T) {
	device := desktop()
	device.stepMs, device.timer = 1, nil
	result := device.measure(t, nil)
	expectDesktop(t, result)
	instanced := seriesOf(result, 80, Instanced).Points
	near(t, "a frame far shorter than a step", pointAt(instanced, 1000).FrameMs.Median, 0.18, 0.1)
	// One call of 13 µs a sample cannot be seen, and is not reported as zero.
	if top := instanced[len(instanced)-1]; top.SubmitMs != nil || *top.SubmitBelowMs < 0.013 {
		t.Errorf("submit %v, below %v", top.SubmitMs, top.SubmitBelowMs)
	}
}

func TestAClockOfTenthsOfASecondStillEnds(t *testing.T) {
	device := desktop()
	device.stepMs = 100
	if result := device.measure(t, nil); result.Outcome != "complete" || device.time > 35_500 || device.longestStepMs > 500 {
		t.Errorf("%s after %v ms, with a step of %v ms", result.Outcome, device.time, device.longestStepMs)
	}
}

func TestNoDeviceIsPushedFarAndAllEndInTime(t *testing.T) {
	for triangleMs := 1e-8; triangleMs < 0.02; triangleMs *= 2.7 {
		device := desktop()
		device.triangleMs = triangleMs
		device.measure(t, nil)
		if device.heaviestMs > 170 || device.longestStepMs > 200 || device.time > 30_500 {
			t.Errorf("at %v ms a triangle: a frame of %v ms, a step of %v ms, %v ms in all",
				triangleMs, device.heaviestMs, device.longestStepMs, device.time)
		}
	}
}

func TestAModelTooHeavyFor60FPS(t *testing.T) {
	device := desktop()
	device.triangleMs, device.meshes = 2e-4, []int{20, 320, 2_000_000}
	result := device.measure(t, nil)
	if holds := seriesOf(result, 2_000_000, Instanced).Holds; holds.Basis != "none" || holds.Count != nil {
		t.Errorf("holds %+v", holds)
	}
	if device.heaviestMs > 401 || device.time > 35_500 {
		t.Errorf("a frame of %v ms, %v ms in all", device.heaviestMs, device.time)
	}
	if findings := result.Meshes[2].Findings; findings != nil {
		t.Errorf("one copy gave the findings %+v", findings)
	}
}

func TestSlowShaderCompilesCostNoMethodItsResult(t *testing.T) {
	device := desktop()
	device.compileMs = 500
	result := device.measure(t, nil)
	for _, mesh := range result.Meshes {
		for _, series := range mesh.Series {
			if series.Holds.Count == nil || *series.Holds.Count < 5000 {
				t.Errorf("%s at %d triangles: %+v", series.Method, mesh.Triangles, series.Holds)
			}
		}
	}
	if device.time > 35_500 {
		t.Errorf("%v ms in all", device.time)
	}
}

func TestASlowRoundTripIsNotChargedToTheFrame(t *testing.T) {
	device := desktop()
	device.tripMs, device.meshes = 12, []int{80}
	result := device.measure(t, nil)
	expectDesktop(t, result)
	near(t, "a light frame", pointAt(seriesOf(result, 80, Instanced).Points, 1000).FrameMs.Median, 0.18, 0.05)
}

func TestARampCutShortByNoiseGoesOn(t *testing.T) {
	result := desktop().measure(t, func(run *Run) {
		if taken := run.taken; taken != nil && run.current().round < 0 && taken.cell.workload.Count == 30_000 {
			taken.totalMs += 25
		}
	})
	if holds := seriesOf(result, 80, Instanced).Holds; holds.Basis != "interpolated" || *holds.Count != 100_000 {
		t.Errorf("%s %d", holds.Basis, *holds.Count)
	}
	if bottleneck := result.Meshes[2].Findings.Bottleneck; bottleneck != "vertices" {
		t.Errorf("the bottleneck is %s", bottleneck)
	}
}

func TestABusyMachineShowsAsNoise(t *testing.T) {
	steps := 0
	busy := desktop().measure(t, func(run *Run) {
		if steps++; run.taken != nil {
			run.taken.totalMs *= 1 + float64(steps*steps%11)/5
		}
	})
	if quiet := desktop().measure(t, nil); *quiet.Noise > 0.02 || *busy.Noise < 0.2 {
		t.Errorf("noise is %v when quiet and %v when busy", *quiet.Noise, *busy.Noise)
	}
}

func TestLargeRocksAreLimitedByFill(t *testing.T) {
	device := desktop()
	device.fillMs = 0.01
	if findings := device.measure(t, nil).Meshes[2].Findings; findings.Bottleneck != "fill" || findings.LoopBottleneck != "fill" {
		t.Errorf("findings %+v", findings)
	}
}

func TestAMethodThatFailsLeavesTheRest(t *testing.T) {
	device := desktop()
	device.fails = func(workload Workload) bool {
		return workload.Method == "ubo" || workload.Method == "feedback" && workload.Count > 1000
	}
	result := device.measure(t, nil)
	expectDesktop(t, result)
	if never, partly := seriesOf(result, 80, "ubo"), seriesOf(result, 80, "feedback"); never.Holds.Basis != "unavailable" || partly.Holds.Basis != "extrapolated" {
		t.Errorf("%s and %s", never.Holds.Basis, partly.Holds.Basis)
	}
}

func TestSoftwareRenderersAreNamed(t *testing.T) {
	for renderer, want := range map[string]bool{
		"ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)": true,
		"llvmpipe (LLVM 15.0.6, 256 bits)":                                                true,
		"ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0)":       true,
		"Apple GPU":       false,
		"Adreno (TM) 740": false,
	} {
		if IsSoftware(renderer) != want {
			t.Errorf("IsSoftware(%q) is not %v", renderer, want)
		}
	}
}
