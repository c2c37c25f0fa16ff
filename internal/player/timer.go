package player

import "instancinglab/internal/render"

// timerPatienceMs is how long after its frame a timer's answer is waited for.
const timerPatienceMs = 500

// frameTimer times frames on the GPU, where the browser has a timer. Its answers
// come some frames late, and frames in between go untimed.
type frameTimer struct {
	render.Timer
	pending bool
}

// begin starts timing, if it can. A frame that shows a change matters more than
// an answer still owed, so with urgent it starts afresh.
func (t *frameTimer) begin(urgent bool) bool {
	return (urgent || !t.pending) && t.StartTimer()
}

func (t *frameTimer) end() {
	t.StopTimer()
	t.pending = true
}

func (t *frameTimer) awaited(sinceFrameMs float64) bool {
	return t.pending && sinceFrameMs < timerPatienceMs
}

// read gives the answer once, if it has come and was not disturbed.
func (t *frameTimer) read() (ms float64, valid bool) {
	if !t.pending {
		return 0, false
	}
	ms, state := t.ReadTimer()
	t.pending = state == render.TimerPending
	return ms, state == render.TimerReady
}

func (p *Player) readTimer() {
	if ms, valid := p.timer.read(); valid {
		p.stats.GpuMs = &ms
		p.news |= FrameFinished
	}
}
