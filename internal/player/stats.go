package player

import (
	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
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

// subject is the counts without the backdrop's.
func (s *Stats) subject() webgl.Counters {
	return webgl.Counters{DrawCalls: s.DrawCalls - s.Backdrop.DrawCalls, Triangles: s.Triangles - s.Backdrop.Triangles, Points: s.Points - s.Backdrop.Points}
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
	// First is the subject's first draw.
	First   inspect.FirstDraw
	Subject lab.Description
	// Tried are the methods that have run with the settings on screen. None is added
	// while frames are Inspected.
	Tried     []Trial
	Inspected bool
	// Edited is set if the picture is drawn with a shader of the reader's.
	Edited bool
}

// Report describes the last finished frame. It is nil from a build until its first frame.
func (p *Player) Report() *Report {
	if p.drawing == nil || p.drawing.described == nil {
		return nil
	}
	described := p.drawing.described
	return &Report{
		Experiment: p.settings.experiment.ID, Stats: p.stats, RoughFrame: p.shownTime.rough,
		Copies: described.copies, First: described.first, Subject: described.subject,
		Tried: p.comparable(), Inspected: p.Inspector() != nil, Edited: p.own().shaders.IsEdited(),
	}
}
