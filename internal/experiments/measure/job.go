package measure

import (
	"instancinglab/internal/experiments/measure/timing"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// Outcome is what the page gets at the end of a run.
type Outcome struct {
	// Result is the part that readers save.
	Result  timing.Result
	Verdict timing.Verdict
}

// job is a run. Its page is a Measurement of web/experiments/measure.
type job struct {
	page     lab.Page
	bench    *bench
	run      *timing.Run
	renderer string
}

func newJob(stage *lab.Stage, page lab.Page) lab.Job {
	device := &bench{values: stage.Values, model: stage.Model, control: pageLoop{page}}
	return &job{page: page, bench: device, run: timing.NewRun(device.Plan(), device, stage.Now)}
}

func (j *job) Step(gl *webgl.Context) (done bool) {
	// Browsers slow a page down in the background.
	if j.page.Call("isHidden") != 0 {
		j.run.Pause()
		return false
	}
	j.bench.gl = gl
	if j.renderer == "" {
		j.renderer = render.Renderer(gl)
	}
	if j.run.Step() {
		result := j.run.Result(j.renderer)
		j.page.Call("onDone", Outcome{result, timing.VerdictOn(&result)})
		return true
	}
	j.page.Call("onProgress", j.run.Progress())
	return false
}

func (j *job) Interrupt() { j.run.Pause() }

// An embed that scrolls away lets go of a context that is still alive.
func (j *job) ContextGone() {
	j.run.ContextGone(j.bench.gl != nil && j.bench.Lost())
	j.bench.gl = nil
}

func (j *job) Cancel() { j.page.Call("onDone", nil) }
