package player

import (
	"instancinglab/internal/lab"
	"instancinglab/internal/measure"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// MeasureHost is the page's side of a measurement. It is called from inside the
// player, and must not call back into it.
type MeasureHost interface {
	lab.LoopControl
	// Hidden reports whether the tab is in the background, where browsers slow
	// a page down.
	Hidden() bool
	Progress(measure.Progress)
	// Done ends every run. The result is nil if it was cancelled.
	Done(*measure.Result)
}

// Measure starts a run with the measure experiment's settings, in place of any
// under way. In another experiment it is cancelled at once.
func (p *Player) Measure(host MeasureHost) {
	if p.settings.experiment.ID != "measure" {
		host.Done(nil)
		return
	}
	bench := lab.NewBench(lab.Stage{Values: p.settings.values, Model: p.model}, host)
	p.startJob(&measureJob{host: host, bench: bench, run: measure.NewRun(bench.Plan(), bench, p.now)})
}

// CancelMeasure ends the run under way, if there is one.
func (p *Player) CancelMeasure() {
	if _, measuring := p.job.(*measureJob); measuring {
		p.endJob()
	}
}

type measureJob struct {
	host     MeasureHost
	bench    *lab.Bench
	run      *measure.Run
	renderer string
}

func (j *measureJob) step(gl *webgl.Context) (done bool) {
	if j.host.Hidden() {
		j.run.Pause()
		return false
	}
	j.bench.GL = gl
	if j.renderer == "" {
		j.renderer = render.Renderer(j.bench.GL)
	}
	if j.run.Step() {
		j.host.Done(new(j.run.Result(j.renderer)))
		return true
	}
	j.host.Progress(j.run.Progress())
	return false
}

func (j *measureJob) interrupt() { j.run.Pause() }

// An embed that scrolls away lets go of a context that is still alive.
func (j *measureJob) contextGone() {
	j.run.ContextGone(j.bench.GL != nil && j.bench.Lost())
	j.bench.GL = nil
}

func (j *measureJob) cancel() { j.host.Done(nil) }
