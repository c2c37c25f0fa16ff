package player

// News is what Tick tells the page, as bits.
type News int

// With no Wake bit, the player sleeps until it is asked for something. With
// several, it wants a Tick at each.
const (
	// WakeNow asks for another Tick as soon as other tasks have had a turn.
	WakeNow News = 1 << iota
	// WakeSoon asks for one after the browser's shortest timer.
	WakeSoon
	// WakeNextFrame asks for one at the next animation frame.
	WakeNextFrame
	// WakeLater asks for one in about half a second.
	WakeLater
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
	if p.device == nil || (p.gpu != nil) != p.settings.experiment.WebGPU || p.failure != nil {
		return 0
	}
	if p.job != nil {
		if p.job.Step(p.gl) {
			p.job = nil
			p.request()
		}
		return WakeSoon
	}
	p.pace.readClock(p.now())
	p.collect()
	owed := p.collectTime()
	if p.isDue(animationFrame) {
		if news, submitted := p.launch(); !submitted {
			return news
		}
	}
	return p.wake(owed)
}

// collectTime takes in the GPU timer's answer, and reports whether one may yet come.
func (p *Player) collectTime() (owed bool) {
	// The timer can answer before the fence. A new picture's time waits for that
	// picture, whose figures replace all the old ones when it lands.
	if len(p.pace.flights) > 0 && p.pace.flights[0].ticket != p.finished {
		return true
	}
	gpuMs, timed, owed := p.device.readTimer()
	if timed {
		p.stats.GpuMs = &gpuMs
		p.news |= FrameFinished
	}
	return owed
}

// isDue reports whether to work on a frame now.
func (p *Player) isDue(animationFrame bool) bool {
	idle := len(p.pace.flights) == 0
	switch {
	case p.size.isEmpty() || p.inspection.waiting():
		return false
	case p.finished != p.requested:
		return idle
	case p.animating():
		return animationFrame && p.pace.hasRoom()
	case idle && p.wantsRecheck() && p.now()-p.pace.landedAt >= recheckMs:
		p.guard.rechecked = true
		return true
	}
	return false
}

// timerPatienceMs is how long after its frame the GPU's time is waited for.
const timerPatienceMs = 500

func (p *Player) wake(timeOwed bool) News {
	pending, animating := p.finished != p.requested, p.animating()
	switch {
	case len(p.pace.flights) > 0:
		return p.pace.wake(p.now(), animating && !pending)
	case p.size.isEmpty():
		return 0
	case pending || p.inspection.waiting():
		return poll
	case animating:
		return WakeNextFrame
	}
	p.clock.pause()
	switch {
	case timeOwed && p.now()-p.pace.landedAt < timerPatienceMs:
		return WakeSoon
	case p.wantsRecheck():
		return WakeLater
	}
	return 0
}

func (p *Player) guarded() bool { return p.settings.values.On("guard") }

func (p *Player) wantsRecheck() bool {
	return p.guarded() && !p.inspection.holding() && p.guard.wantsRecheck(p.settings.inMotion())
}

func (p *Player) animating() bool {
	// Even without the guard, a loop that holds the page for seconds is not repeated.
	if submit := p.stats.SubmitMs; submit != nil && *submit > patienceMs {
		return false
	}
	return p.settings.inMotion() && !p.inspection.holding() && (!p.guard.slow || !p.guarded())
}
