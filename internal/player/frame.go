package player

import (
	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// sliceMs is how long one Tick may spend making instances.
const sliceMs = 14

// flight is a frame that has been submitted.
type flight struct {
	frame     lab.Frame
	ticket    int
	fence     webgl.Sync
	startedAt float64
	stats     Stats
	// void frames are not timed: the tab was hidden or the scene has changed.
	void bool
}

func (p *Player) asked() request {
	return request{max(p.settings.count(), 1), p.settings.isGiven(p.settings.keyOf(param.Count))}
}

// counts are those of the next frame, and whether they are final.
func (p *Player) counts() (count, target int, settled bool) {
	asked := p.asked()
	if !p.settings.values.On("guard") {
		return asked.count, asked.count, true
	}
	count, target = p.guard.next(asked)
	return count, target, p.guard.held > 0
}

// build starts from a clean context, whether the cause is a new experiment or a
// restored context.
func (p *Player) build() error {
	p.gl.Reset()
	p.timer = frameTimer{Timer: render.NewTimer(p.gl, "frame.timer")}
	built, err := p.buildDrawing(&lab.Stage{GL: p.gl, Values: p.settings.values, Model: p.model, Submission: p.written})
	if err != nil {
		return err
	}
	p.drawing = built
	// The first frame's uploads are then its instances, not meshes and textures.
	p.gl.Counters = webgl.Counters{}
	p.guard.warm = false
	p.guard.probe = built.Probe
	if built.Probe == 0 {
		p.guard.probe = defaultProbe
	}
	return nil
}

// launch builds, prepares and submits the next frame, as far as one tick's time
// allows.
func (p *Player) launch() error {
	deadline := p.now() + sliceMs
	if p.drawing == nil {
		// Building may have used up this tick.
		return p.build()
	}
	values := p.settings.values
	if p.animating() && p.finished > 0 {
		p.clock.advance(p.now(), p.settings)
	}
	next := &flight{ticket: p.requested, frame: lab.Frame{Values: values, PixelRatio: p.size.pixelRatio}}
	frame := &next.frame
	frame.Width, frame.Height = p.size.width, p.size.height
	frame.Count, frame.Target, _ = p.counts()
	frame.Time, frame.Spin = p.clock.read(p.settings)

	if p.drawing.Prepare != nil {
		progress, err := p.prepareDrawing(frame, func() bool { return p.now() < deadline })
		if err != nil {
			return err
		}
		if progress < 1 {
			p.progress = progress * float64(frame.Count) / float64(frame.Target)
			p.news |= StateChanged
			return nil
		}
	}
	// Resizing clears the canvas, so it waits until there is a picture to draw.
	width, height := p.gl.Resize(frame.Width, frame.Height)
	if width > 0 && height > 0 && (width < frame.Width || height < frame.Height) {
		p.Resize(min(width, frame.Width), min(height, frame.Height), frame.PixelRatio)
		return nil
	}
	if !p.pick(frame) {
		p.submit(next)
	}
	return nil
}

func (p *Player) drawBackdrop(frame *lab.Frame) {
	p.gl.Viewport(0, 0, frame.Width, frame.Height)
	if p.drawing.Backdrop != nil {
		p.drawing.Backdrop(frame)
	}
}

func (p *Player) submit(next *flight) {
	gl, frame := p.gl, &next.frame
	timed := p.timer.begin(next.ticket != p.finished)
	next.startedAt = p.now()
	p.beginWatching(next)
	p.drawBackdrop(frame)
	backdrop := gl.Counters
	p.inspection.enter(inspect.Subject)
	p.drawing.Draw(frame)
	p.endWatching()
	next.stats = statsOf(gl.Counters, backdrop, p.now()-next.startedAt)
	gl.Counters = webgl.Counters{}
	if timed {
		p.timer.end()
	}
	next.fence = gl.FenceSync("frame")
	gl.Flush()
	p.flight = next
}

// land takes in a frame that the GPU has finished.
func (p *Player) land() {
	landed := p.flight
	p.flight = nil
	p.gl.Delete(landed.fence.Object)
	before := p.status()

	ms := p.now() - landed.startedAt
	if !landed.void {
		landed.stats.FrameMs = &ms
		p.guard.observe(landed.frame.Count, ms)
	}
	if landed.ticket == p.finished {
		// The timer's answer comes later. While only time changes, the last one holds.
		landed.stats.GpuMs = p.stats.GpuMs
	}
	p.drawn, p.stats = landed.frame, landed.stats
	p.timer.landed(p.now())
	p.news |= FrameFinished
	if p.drawing == nil {
		return
	}

	p.progress = 1
	count, target, settled := p.counts()
	if settled && count == landed.frame.Count && target == landed.frame.Target {
		p.finished = landed.ticket
		p.recordTrial()
	} else if landed.ticket == p.requested {
		p.progress = min(float64(landed.frame.Count)/float64(target), 1)
		p.request()
	}
	if p.status() != before {
		p.news |= StateChanged
	}
}
