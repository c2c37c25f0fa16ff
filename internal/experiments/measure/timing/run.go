package timing

import (
	"math"
	"slices"

	"instancinglab/internal/render"
)

const (
	// sliceMs is how long one Step may spend making instances.
	sliceMs = 14
	// A sample lasts at least this long, and this many steps of the clock and round
	// trips to the GPU, so that neither weighs much in it.
	shortestSampleMs = 16
	sampleSteps      = 20
	sampleTrips      = 6
	longestSampleMs  = 100
	mostFrames       = 1024

	timerPatienceMs = 100
	// The timer is given up after this many useless answers in a row.
	timerStrikes = 4
	// A longer gap between steps is not the run's doing, and is not charged to it.
	longestGapMs = 1000
)

// Run is a measurement under way. It is driven by Step, and has no callbacks.
type Run struct {
	plan   Plan
	device Device
	now    func() float64
	result Result

	sweeps []*sweep
	// open is whether the device holds the current sweep's mesh.
	open bool
	// warm lists the methods that have drawn since then.
	warm map[string]bool
	// taken is the last sample. It counts only once the next Step shows that
	// nothing disturbed it.
	taken *sample

	// tripsMs are the latest times that it took to hear back from an idle GPU.
	tripsMs []float64

	// timer is what has been learnt of the GPU's, or empty.
	timer string

	// lastStep is when time was last charged, or NaN after a pause.
	lastStep         float64
	strikes, crashes int
}

type sample struct {
	cell                     *cell
	frames                   int
	submitMs, totalMs, gpuMs float64
	timed                    bool
	endedAt                  float64
}

// NewRun starts a run that reads time, in milliseconds, from now.
func NewRun(plan Plan, device Device, now func() float64) *Run {
	return &Run{plan: plan, device: device, now: now, lastStep: math.NaN(), result: Result{
		Format: Format, Version: Version, Settings: plan.Settings,
		Device: Hardware{ClockStepMs: clockStep(now)},
	}}
}

// Progress is how far a run has got.
type Progress struct {
	Share float64
	// Triangles is the size of the mesh being drawn.
	Triangles int
	// WarmingUp is set while counts are still being raised.
	WarmingUp bool
}

// Progress describes the run now.
func (r *Run) Progress() Progress {
	progress := Progress{Share: min(r.result.ElapsedMs/r.budgetMs(), 1), WarmingUp: true}
	if current := r.current(); current != nil {
		progress.Triangles, progress.WarmingUp = current.mesh.Triangles, current.round < 1
	}
	return progress
}

// Pause says that the page was hidden or shown. The sample in hand is void, and
// the time until the next Step is not counted.
func (r *Run) Pause() { r.void(&r.result.Voided.Hidden) }

// ContextGone says that the device has lost everything built. Crashed tells a
// failure from a page that freed the context on purpose.
func (r *Run) ContextGone(crashed bool) {
	r.open = false
	if !crashed {
		r.void(&r.result.Voided.Freed)
		return
	}
	r.void(&r.result.Voided.Lost)
	// A second reset of the GPU may block WebGL for the whole site, so go no heavier.
	if current := r.current(); current != nil {
		current.climbing, current.ceiling = nil, current.heaviest()
	}
	if r.crashes++; r.crashes > 1 {
		r.result.Outcome = "lost"
	}
}

func (r *Run) void(tally *int) {
	if r.taken != nil {
		*tally++
	}
	r.taken, r.lastStep = nil, math.NaN()
}

// Step does a short piece of work, at most one sample. The browser must get a
// turn between steps.
func (r *Run) Step() (done bool) {
	if r.result.Outcome != "" {
		return true
	}
	if r.device.Lost() {
		// ContextGone will follow.
		r.void(&r.result.Voided.Lost)
		return false
	}
	started := r.now()
	if !math.IsNaN(r.lastStep) {
		r.result.ElapsedMs += min(started-r.lastStep, longestGapMs)
	}
	r.work()
	r.lastStep = r.now()
	r.result.ElapsedMs += r.lastStep - started
	return r.result.Outcome != ""
}

func (r *Run) work() {
	if r.taken != nil && !r.settle() {
		return
	}
	current := r.current()
	var next *cell
	if current != nil {
		next = current.next(r.result.ElapsedMs)
	}
	switch {
	case next == nil && len(r.sweeps) == r.plan.Meshes:
		r.result.Outcome = "complete"
	case next == nil:
		// Each mesh gets an equal share of the time that is left.
		share := max(r.budgetMs()-r.result.ElapsedMs, 0) / float64(r.plan.Meshes-len(r.sweeps))
		mesh := r.openMesh(len(r.sweeps))
		r.sweeps = append(r.sweeps, newSweep(r.plan.Methods, mesh, r.result.ElapsedMs, share, len(r.sweeps) == 0))
		if r.crashes > 0 && current != nil {
			r.current().ceiling = current.heaviest() / 4
		}
	case !r.open:
		r.openMesh(len(r.sweeps) - 1)
	default:
		r.visit(current, next)
	}
}

func (r *Run) openMesh(index int) Mesh {
	r.open, r.warm = true, map[string]bool{}
	return r.device.Open(index)
}

func (r *Run) visit(current *sweep, next *cell) {
	started := r.now()
	ready, most, err := r.device.Prepare(next.workload, func() bool { return r.now() < started+sliceMs })
	switch {
	case r.device.Lost():
	case err != nil || most == 0:
		current.drop(next)
		// A failed allocation leaves buffers in no known state.
		r.open = err == nil
	case !ready:
	case !r.warm[next.workload.Method]:
		// The first draw includes compiling the shader.
		r.warm[next.workload.Method] = true
		r.device.Draw(Workload{Method: next.workload.Method, Count: 1})
		r.device.Finish()
		current.postpone(r.now() - started)
	default:
		next.workload.Count, next.most = min(next.workload.Count, most), most
		r.take(next, current.round > 0)
	}
}

// take draws frames back to back and then waits for the GPU. None of them is
// shown, so the display's refresh has no part in their time.
func (r *Run) take(cell *cell, timed bool) {
	device := r.device
	taken := &sample{cell: cell, frames: cell.frames, gpuMs: math.NaN()}
	device.Finish()
	r.timeTrip()
	if timed && r.timer != "silent" && r.timer != "disturbed" {
		if taken.timed = device.StartTimer(); !taken.timed && r.timer == "" {
			r.timer = "absent"
		}
	}
	started := r.now()
	for range taken.frames {
		cell.drawCalls = device.Draw(cell.workload)
	}
	taken.submitMs = r.now() - started
	if taken.timed {
		device.StopTimer()
	}
	device.Finish()
	taken.endedAt = r.now()
	// A real frame does not wait for an answer. The floor keeps an estimate of the
	// trip that is too high from erasing the sample.
	total := taken.endedAt - started
	taken.totalMs = max(total-r.tripMs(), taken.submitMs, total/4)
	r.taken = taken
}

func (r *Run) timeTrip() {
	const kept = 15
	started := r.now()
	r.device.Finish()
	r.tripsMs = append(r.tripsMs[max(len(r.tripsMs)+1-kept, 0):], r.now()-started)
}

func (r *Run) tripMs() float64 { return spreadOf(slices.Clone(r.tripsMs)).Median }

// settle keeps or voids the sample in hand, unless its timer is still awaited.
func (r *Run) settle() (settled bool) {
	taken := r.taken
	if taken.timed {
		switch ms, state := r.device.ReadTimer(); {
		case state == render.TimerReady:
			taken.gpuMs, r.strikes, r.timer = ms, 0, "working"
		case state == render.TimerDisjoint:
			r.strike("disturbed")
			r.result.Voided.Disjoint++
			r.taken = nil
			return true
		case r.now()-taken.endedAt < timerPatienceMs:
			return false
		default:
			r.strike("silent")
		}
	}
	r.taken = nil
	step := r.result.Device.ClockStepMs
	target := max(shortestSampleMs, sampleSteps*step, sampleTrips*r.tripMs())
	r.current().record(taken, min(target, longestSampleMs), step)
	return true
}

func (r *Run) strike(verdict string) {
	if r.strikes++; r.strikes >= timerStrikes {
		r.timer = verdict
	}
}

func (r *Run) budgetMs() float64 { return 1000 * float64(r.plan.Settings.Seconds) }

func (r *Run) current() *sweep {
	if len(r.sweeps) == 0 {
		return nil
	}
	return r.sweeps[len(r.sweeps)-1]
}

// Result is what the run has found, on the renderer named.
func (r *Run) Result(renderer string) Result {
	result := r.result
	result.ElapsedMs = math.Round(result.ElapsedMs)
	result.Device.Renderer, result.Device.Software = renderer, IsSoftware(renderer)
	if r.timer != "" {
		result.Device.GpuTimer = new(r.timer)
	}
	for _, sweep := range r.sweeps {
		result.Meshes = append(result.Meshes, sweep.summary(result.Device.ClockStepMs))
	}
	result.Bridge, result.Noise = bridgeOf(result.Meshes), noiseOf(result.Meshes)
	return result
}
