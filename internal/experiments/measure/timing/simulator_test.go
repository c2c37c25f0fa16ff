package timing

import (
	"errors"
	"math"
	"testing"

	"instancinglab/internal/render"
)

var allMethods = []string{Instanced, Loop, Merged, "uniforms", "ubo", "texture", "feedback", Control}

// simulator is a device and its clock. Its costs are in milliseconds.
type simulator struct {
	stepMs, tripMs          float64
	triangleMs, fillMs      float64
	goCallMs, controlCallMs float64
	compileMs               float64
	compiled                map[string]bool
	mergedMost              int
	seconds, subMeshes      int
	// Every frame pays fixedMs, and an instanced one instanceMs a copy on the GPU and uploadMs on the CPU.
	fixedMs, instanceMs, uploadMs float64
	// factor, if set, multiplies a frame's time on the GPU.
	factor                    func(Workload) float64
	meshes                    []int
	timer                     func(started int) render.TimerState
	fails                     func(Workload) bool
	time, gpuFree, gpuBusy    float64
	timerFrom, timerMs        float64
	triangles, timers, opens  int
	lost                      bool
	heaviestMs, longestStepMs float64
	finished                  []Workload
	latest                    *Workload
}

// desktop holds 60 fps with about 100,000 rocks of 80 triangles, or 5,500 in Go's loop.
func desktop() *simulator {
	return &simulator{
		stepMs: 0.1, tripMs: 0.2, triangleMs: 2e-6, goCallMs: 3e-3, controlCallMs: 0.6e-3,
		seconds: 30, subMeshes: 1, fixedMs: 0.02,
		mergedMost: 50_000, meshes: []int{20, 320, 80}, timer: func(int) render.TimerState { return render.TimerReady },
	}
}

func (s *simulator) now() float64 {
	s.time += 0.0003
	return math.Floor(s.time/s.stepMs) * s.stepMs
}

func (s *simulator) Open(mesh int) Mesh {
	s.triangles, s.compiled = s.meshes[mesh], map[string]bool{}
	s.opens++
	return Mesh{Shape: "rock", Triangles: s.triangles, SubMeshes: s.subMeshes}
}

func (s *simulator) Prepare(workload Workload, _ func() bool) (bool, int, error) {
	switch {
	case s.fails != nil && s.fails(workload):
		return false, 0, errors.New("out of memory")
	case workload.Method == Merged:
		return true, s.mergedMost, nil
	default:
		return true, 1_000_000, nil
	}
}

func (s *simulator) Draw(workload Workload) int {
	if !s.compiled[workload.Method] {
		s.compiled[workload.Method], s.time = true, s.time+s.compileMs
	}
	count, calls, cpu := float64(workload.Count), 1, 0.013
	if each := map[string]float64{Loop: s.goCallMs, Control: s.controlCallMs}[workload.Method]; each > 0 {
		calls, cpu = workload.Count, cpu+each*count
	}
	fill := s.fillMs
	if workload.Shrunk {
		fill /= 16
	}
	gpu := s.fixedMs + count*(fill+s.triangleMs*float64(s.triangles))
	if calls == 1 && workload.Method != Merged {
		gpu, cpu = gpu+count*s.instanceMs, cpu+count*s.uploadMs
	}
	if s.factor != nil {
		gpu *= s.factor(workload)
	}
	// The GPU works while the CPU is still submitting.
	s.gpuFree = max(max(s.gpuFree, s.time)+gpu, s.time+cpu)
	s.time, s.gpuBusy, s.heaviestMs, s.latest = s.time+cpu, s.gpuBusy+gpu, max(s.heaviestMs, gpu), &workload
	return calls
}

func (s *simulator) Finish() {
	s.time = max(s.time, s.gpuFree) + s.tripMs
	if s.latest != nil {
		s.finished, s.latest = append(s.finished, *s.latest), nil
	}
}

func (s *simulator) Lost() bool { return s.lost }

func (s *simulator) StartTimer() bool {
	s.timers++
	s.timerFrom = s.gpuBusy
	return s.timer != nil
}

func (s *simulator) StopTimer() { s.timerMs = s.gpuBusy - s.timerFrom }

func (s *simulator) ReadTimer() (float64, render.TimerState) { return s.timerMs, s.timer(s.timers) }

// measure runs to the end, a step every 4 ms or so, calling between after each.
func (s *simulator) measure(t *testing.T, between func(*Run)) Result {
	t.Helper()
	run := NewRun(Plan{Methods: allMethods, Meshes: len(s.meshes), Settings: Settings{Seconds: s.seconds}}, s, s.now)
	for steps := 0; ; steps++ {
		before, share := s.time, run.Progress().Share
		done := run.Step()
		s.longestStepMs = max(s.longestStepMs, s.time-before)
		switch {
		case run.Progress().Share < share:
			t.Fatal("progress went backward")
		case done:
			return run.Result("Simulated GPU")
		case steps > 100_000:
			t.Fatal("the run does not end")
		}
		s.time += 4 + math.Mod(float64(steps)*0.618034, 1)
		if between != nil {
			between(run)
		}
	}
}

func seriesOf(result Result, triangles int, method string) Series {
	for _, mesh := range result.Meshes {
		for _, series := range mesh.Series {
			if mesh.Triangles == triangles && series.Method == method {
				return series
			}
		}
	}
	return Series{}
}

func eachPoint(result Result, visit func(Point)) {
	for _, mesh := range result.Meshes {
		for _, series := range mesh.Series {
			for _, point := range series.Points {
				visit(point)
			}
		}
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance*want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// expectDesktop checks that a result describes the device that desktop makes.
func expectDesktop(t *testing.T, result Result) {
	t.Helper()
	if result.Outcome != "complete" || result.ElapsedMs > 30_500 || result.Bridge == nil {
		t.Fatalf("%s after %v ms, with bridge %v", result.Outcome, result.ElapsedMs, result.Bridge)
	}
	for method, want := range map[string]float64{Instanced: 104_000, "texture": 104_000, Loop: 5500, Control: 27_700} {
		holds := seriesOf(result, 80, method).Holds
		if holds.Basis != "interpolated" {
			t.Fatalf("%s is %s", method, holds.Basis)
		}
		near(t, method+" at 60 fps", float64(*holds.Count), want, 0.08)
	}
	near(t, "the bridge's share", result.Bridge.Share, 0.8, 0.03)
	eachPoint(result, func(point Point) {
		if point.Samples < 2 {
			t.Errorf("%d samples at %d rocks", point.Samples, point.Count)
		}
	})
}
