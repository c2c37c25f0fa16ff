package player

import "instancinglab/webgl"

// job borrows the context for work of its own, in place of drawing frames. The
// context is reset before its first step and after its last.
type job interface {
	// step does a short piece of work. It is called again as soon as possible.
	step(gl *webgl.Context) (done bool)
	// interrupt says that the page was hidden.
	interrupt()
	// contextGone says that its GL objects no longer exist. The next step, if
	// there is one, gets a fresh context.
	contextGone()
	// cancel says that no further step will come.
	cancel()
}

func (p *Player) startJob(started job) {
	p.endJob()
	if p.gl != nil {
		p.gl.Reset()
	}
	p.job, p.scene, p.flight = started, nil, nil
	p.news |= StateChanged
}

func (p *Player) endJob() {
	if p.job != nil {
		p.job.cancel()
		p.job = nil
		p.request()
	}
}
