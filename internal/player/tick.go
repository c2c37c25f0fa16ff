package player

// News is what Tick tells the page, as bits.
type News int

// With neither WakeSoon nor WakeNextFrame, the player sleeps until it is asked
// for something.
const (
	// WakeSoon asks for another Tick as soon as other tasks have had a turn.
	WakeSoon News = 1 << iota
	// WakeNextFrame asks for one at the next animation frame.
	WakeNextFrame
	// StateChanged means that State has something new.
	StateChanged
	// FrameFinished means that Stats, Report and Finished may have changed.
	FrameFinished
)

// Tick does the next piece of work. Only a tick on an animation frame moves an
// animation on.
func (p *Player) Tick(animationFrame bool) News {
	news := p.step(animationFrame) | p.news
	p.news = 0
	return news
}

func (p *Player) step(animationFrame bool) News {
	if p.gl == nil || p.failure != nil {
		return 0
	}
	if p.job != nil {
		if p.job.Step(p.gl) {
			p.job = nil
			p.request()
		}
		return WakeSoon
	}
	if p.flight != nil {
		if !p.gl.Signaled(p.flight.fence) {
			return WakeSoon
		}
		p.land()
	}
	if p.inspection.waiting() {
		return WakeSoon
	}
	if p.size.width == 0 || p.size.height == 0 {
		return 0
	}
	if p.drawing != nil {
		p.readTimer()
	}
	if p.finished == p.requested {
		if !p.animating() {
			p.clock.pause()
			if p.timer.awaited(p.now()) {
				return WakeSoon
			}
			return 0
		}
		if !animationFrame {
			return WakeNextFrame
		}
	}
	if err := p.launch(); err != nil {
		return p.fail(err)
	}
	return WakeSoon
}

func (p *Player) animating() bool {
	values := p.settings.values
	// Even without the guard, a loop that holds the page for seconds is not repeated.
	if submit := p.stats.SubmitMs; submit != nil && *submit > patienceMs {
		return false
	}
	return p.settings.inMotion() && !p.inspection.holding() && (!p.guard.slow || !values.On("guard"))
}
