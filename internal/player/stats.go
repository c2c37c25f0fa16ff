package player

import (
	"instancinglab/internal/inspect"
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
	// UploadedBytes is what went to the GPU for this picture, the build aside.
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

// show takes a finished frame's figures.
func (p *Player) show(landed *flight, time frameTime) {
	stats, steady := landed.stats, landed.ticket == p.finished
	// The lighter frames on the way to a picture have uploaded part of it.
	if !p.refills() || landed.frame.Count == p.drawn.Count {
		stats.UploadedBytes += p.carried
		stats.preparedBytes += p.carried
	}
	p.carried = stats.preparedBytes
	if steady {
		// While only time changes, few frames are timed, and the last times hold.
		stats.FrameMs, stats.GpuMs = p.stats.FrameMs, p.stats.GpuMs
	}
	if landed.timed && !landed.void && (stats.FrameMs == nil || time.replaces(p.shownTime)) {
		stats.FrameMs, p.shownTime = &time.ms, time
	}
	p.drawn, p.stats = landed.frame, stats
	p.news |= FrameFinished
}

func (p *Player) refills() bool { return p.drawing != nil && p.drawing.Refills }

// Stats are those of the last finished frame.
func (p *Player) Stats() Stats { return p.stats }

// Report is everything that the page shows about the last finished frame.
type Report struct {
	Experiment string
	Stats      Stats
	// RoughFrame is set if the frame may have taken much less than FrameMs.
	RoughFrame bool
	// Copies is how many copies of the mesh were drawn.
	Copies int
	// Inputs are those of the subject's first draw.
	Inputs  []inspect.Input
	Subject lab.Description
	// Tried are the methods that have run with the settings on screen. None is added
	// while frames are Inspected.
	Tried     []Trial
	Inspected bool
}

// Report describes the last finished frame. It is nil while another experiment
// or method is being built.
func (p *Player) Report() *Report {
	values, method := p.settings.values, p.settings.keyOf(param.Method)
	if p.drawing == nil || p.drawn.Count == 0 || p.drawn.Values["exp"] != values["exp"] || p.drawn.Values[method] != values[method] {
		return nil
	}
	report := &Report{
		Experiment: p.settings.experiment.ID, Stats: p.stats, RoughFrame: p.shownTime.rough,
		Inputs: p.inspection.survey.Inputs(p.gl), Tried: p.comparable(), Inspected: p.Inspector() != nil,
	}
	report.Subject, report.Copies = p.describe()
	return report
}

func (p *Player) describe() (subject lab.Description, copies int) {
	if p.drawing.Describe != nil {
		subject = p.drawing.Describe(&p.drawn)
	}
	switch {
	case subject.Copies != nil:
		return subject, *subject.Copies
	case p.settings.inRole(param.Count) != nil:
		return subject, p.drawn.Count
	default:
		return subject, p.stats.Instances - p.stats.Backdrop.Instances
	}
}
