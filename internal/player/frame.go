package player

import (
	"cmp"

	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// sliceMs is how long one Tick may spend making instances.
const sliceMs = 14

// flight is a frame that has been submitted.
type flight struct {
	timing
	frame  lab.Frame
	plan   plan
	ticket int
	passed func() (bool, []byte)
	tally  func([]byte) webgl.Counters
	stats  Stats
	// void frames are not timed: the tab was hidden or the scene has changed.
	void bool
	// slowed frames were inspected or traced; marked ones, traced or with a selection, far more so.
	slowed, marked bool
}

func (p *Player) asked() request {
	count := max(p.count(), 1)
	return request{min(count, cmp.Or(p.most, count)), p.isCountFixed()}
}

// count is the one that is wanted, or 0 in an experiment that has none.
func (p *Player) count() int { return cmp.Or(p.compared, p.settings.count()) }

// isCountFixed is false for a default, which the guard lowers until it animates.
func (p *Player) isCountFixed() bool {
	return p.compared > 0 || p.settings.isGiven(p.settings.keyOf(param.Count))
}

func (p *Player) frameOf(count, target int) lab.Frame {
	frame := lab.Frame{
		Values: p.settings.values, Count: count, Target: target,
		Width: p.size.width, Height: p.size.height, PixelRatio: p.size.pixelRatio,
	}
	frame.Time, frame.Spin = p.clock.read(p.settings)
	return frame
}

func (p *Player) weigh(count, target int) float64 {
	if p.drawing.Work == nil {
		return float64(count)
	}
	return p.drawing.Work(new(p.frameOf(count, target)))
}

// planned is the next frame's plan. It is kept until something is asked for or
// learnt, since weighing a frame can cost as much as submitting it.
func (p *Player) planned() plan {
	if p.plan.count == 0 {
		asked := p.asked()
		if p.guarded() {
			p.plan = p.guard.next(asked, p.weigh)
		} else {
			p.plan = plan{asked.count, asked.count, p.weigh(asked.count, asked.count), true}
		}
	}
	return p.plan
}

// launch builds, prepares and submits the next frame, as far as one tick's time
// allows. Short of submitting, it says when to go on.
func (p *Player) launch() (news News, submitted bool) {
	deadline := p.now() + sliceMs
	if p.drawing == nil {
		if err := p.build(); err != nil {
			return p.fail(err), false
		}
		// Building may have used up this tick.
		return WakeNow, false
	}
	if p.animating() && p.finished > 0 {
		p.clock.advance(p.now(), p.settings)
	}
	next := &flight{ticket: p.requested, plan: p.planned(), tally: p.drawing.Tally}
	next.frame = p.frameOf(next.plan.count, next.plan.target)
	frame := &next.frame
	if next.ticket != p.finished {
		p.drawing.shown = nil
	}

	if p.drawing.Prepare != nil {
		progress, err := p.prepareDrawing(frame, func() bool { return p.now() < deadline })
		if err != nil {
			return p.fail(err), false
		}
		if progress < 1 {
			p.progress = progress * float64(frame.Count) / float64(frame.Target)
			if p.now() < deadline {
				// With time to spare, it can only be waiting for the GPU.
				return poll | StateChanged, false
			}
			return WakeNow | StateChanged, false
		}
	}
	// Resizing clears the canvas, so it waits until there is a picture to draw.
	width, height := p.device.Resize(frame.Width, frame.Height)
	if width > 0 && height > 0 && (width < frame.Width || height < frame.Height) {
		p.Resize(min(width, frame.Width), min(height, frame.Height), frame.PixelRatio)
		return WakeNow, false
	}
	if p.pick(frame) {
		return poll, false
	}
	p.submit(next)
	return 0, true
}

func (p *Player) drawBackdrop(frame *lab.Frame) {
	if p.gl != nil {
		p.gl.Viewport(0, 0, frame.Width, frame.Height)
	}
	if p.drawing.Backdrop != nil {
		p.drawing.Backdrop(frame)
	}
}

func (p *Player) submit(next *flight) {
	counters, frame := p.device.counters(), &next.frame
	changed := next.ticket != p.finished
	next.expectedMs, next.guessed = p.guard.costs.expected(next.plan.work), !p.guard.costs.confirmed
	next.timed = changed || p.now()-p.pace.timedAt >= timeEveryMs
	if next.timed {
		p.device.startTimer(changed)
	}
	next.startedAt = p.now()
	p.beginWatching(next)
	p.drawBackdrop(frame)
	backdrop := *counters
	p.inspection.enter(inspect.Subject)
	p.drawing.Draw(frame)
	p.endWatching()
	next.submittedAt = p.now()
	next.stats = statsOf(*counters, backdrop, next.submittedAt-next.startedAt)
	*counters = webgl.Counters{}
	next.passed, next.announced = p.device.fence()
	next.busyAt = next.submittedAt
	if next.timed {
		p.pace.timedAt = next.startedAt
	}
	p.pace.flights = append(p.pace.flights, next)
}

// collect takes in the frames that the GPU has finished.
func (p *Player) collect() {
	for len(p.pace.flights) > 0 {
		passed, readBack := p.pace.flights[0].passed()
		if !passed {
			break
		}
		p.land(readBack)
	}
	for _, unfinished := range p.pace.flights {
		unfinished.stillBusy(p.now())
	}
}

func (p *Player) land(readBack []byte) {
	now, before, keptBefore := p.now(), p.status(), p.countKept()
	landed, time := p.pace.land(now)
	if landed.tally != nil {
		counted := landed.tally(readBack)
		landed.stats.Instances += counted.Instances
		landed.stats.Triangles += counted.Triangles
		landed.stats.Points += counted.Points
	}
	p.show(landed, time)
	if p.drawing == nil {
		return
	}
	// An animation's other frames differ from the last timed one in their time alone.
	if landed.timed || p.drawing.described == nil {
		p.describe()
	}
	// The guard must not blame the scene for the marks, but while it is still
	// working up it needs every frame's time.
	if ms := now - landed.startedAt; !landed.void && (!landed.marked || !landed.plan.final || !p.guard.costs.confirmed) {
		p.guard.observe(landed.plan, ms, p.pace.stepMs)
		if p.guarded() && (ms > quickMs || !landed.plan.final || landed.plan.count < p.asked().count) {
			p.plan = plan{}
		}
	}

	p.progress = 1
	if next := p.planned(); next.final && next.count == landed.plan.count && next.target == landed.plan.target {
		p.drawing.shown = &landed.frame
		if p.act() {
			p.request()
		} else {
			p.settle(landed, next)
		}
	} else if landed.ticket == p.requested {
		p.progress = min(float64(landed.plan.count)/float64(next.target), 1)
		p.request()
		p.plan = next
	}
	if p.status() != before || p.countKept() != keptBefore {
		p.news |= StateChanged
	}
}

// settle says that a frame is the picture that was asked for.
func (p *Player) settle(landed *flight, final plan) {
	p.finished, p.carried = landed.ticket, 0
	wholeWork := final.work
	if asked := p.asked().count; final.count < asked {
		wholeWork = p.weigh(asked, asked)
	}
	p.guard.settle(final, wholeWork)
	if landed.timed && !landed.void && !landed.slowed && landed.ticket == p.requested {
		p.recordTrial()
	}
}
