package player

import (
	"slices"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// Counts are the work handed to the browser.
type Counts struct{ DrawCalls, Instances, Triangles, Points int }

// Stats are one frame's counted and timed figures. A time is nil where it is
// unknown.
type Stats struct {
	DrawCalls, Instances, Triangles, Points int
	// UploadedBytes is what went to the GPU for this frame, the build aside.
	UploadedBytes int
	// Backdrop is the part of the totals that is not the experiment's subject.
	Backdrop Counts
	// SubmitMs is the CPU's time in the draw function. FrameMs runs from its
	// start until the GPU is seen to have finished.
	SubmitMs, FrameMs, GpuMs *float64

	// preparedBytes is the part of UploadedBytes that will not be sent again.
	preparedBytes int
}

func statsOf(total, backdrop webgl.Counters, submitMs float64) Stats {
	stats := Stats{
		DrawCalls: total.DrawCalls, Instances: total.Instances, Triangles: total.Triangles, Points: total.Points,
		UploadedBytes: total.UploadedBytes, SubmitMs: &submitMs, preparedBytes: backdrop.UploadedBytes,
	}
	stats.Backdrop.DrawCalls, stats.Backdrop.Instances = backdrop.DrawCalls, backdrop.Instances
	stats.Backdrop.Triangles, stats.Backdrop.Points = backdrop.Triangles, backdrop.Points
	return stats
}

// Stats are those of the last finished frame.
func (p *Player) Stats() Stats { return p.stats }

// Trial is the latest frame by one method, kept for comparison with the others.
type Trial struct {
	Method string
	Count  int
	Stats  Stats
}

func (p *Player) recordTrial() {
	method := p.drawn.Values.Text(p.settings.keyOf(param.Method))
	if method == "" {
		return
	}
	trial := Trial{method, p.drawn.Count, p.stats}
	// Methods are compared by what they send every frame.
	trial.Stats.UploadedBytes -= p.stats.preparedBytes
	if index := slices.IndexFunc(p.tried, func(earlier Trial) bool { return earlier.Method == method }); index >= 0 {
		p.tried[index] = trial
	} else {
		p.tried = append(p.tried, trial)
	}
}

// Report is everything that the page shows about the last finished frame.
type Report struct {
	Experiment string
	Stats      Stats
	Tried      []Trial
	Subject    lab.Description
}

// Report describes the last finished frame. It is nil while another experiment
// or method is being built.
func (p *Player) Report() *Report {
	values, method := p.settings.values, p.settings.keyOf(param.Method)
	if p.drawing == nil || p.drawn.Values["exp"] != values["exp"] || p.drawn.Values[method] != values[method] {
		return nil
	}
	report := &Report{Experiment: p.settings.experiment.ID, Stats: p.stats, Tried: p.tried}
	if p.drawing.Describe != nil {
		report.Subject = p.drawing.Describe(&p.drawn)
	}
	return report
}
