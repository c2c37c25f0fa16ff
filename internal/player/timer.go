package player

import "instancinglab/webgl"

// timerPatienceMs is how long after its frame a timer's answer is waited for.
const timerPatienceMs = 500

// gpuTimer times frames on the GPU, where the browser has a timer. Its answers
// come some frames late, and frames in between go untimed.
type gpuTimer struct {
	gl       *webgl.Context
	query    webgl.Query
	pending  bool
	landedAt float64
}

func newGPUTimer(gl *webgl.Context) gpuTimer {
	if !gl.GetExtension("EXT_disjoint_timer_query_webgl2") {
		return gpuTimer{}
	}
	return gpuTimer{gl: gl, query: gl.CreateQuery("frame.timer")}
}

// begin starts timing, if it can. A frame that shows a change matters more than
// an answer still owed, so with urgent it starts afresh.
func (t *gpuTimer) begin(urgent bool) bool {
	if t.gl == nil || t.pending && !urgent {
		return false
	}
	t.gl.BeginQuery(webgl.TIME_ELAPSED_EXT, t.query)
	return true
}

func (t *gpuTimer) end() {
	t.gl.EndQuery(webgl.TIME_ELAPSED_EXT)
	t.pending = true
}

func (t *gpuTimer) landed(now float64) { t.landedAt = now }

func (t *gpuTimer) awaited(now float64) bool { return t.pending && now-t.landedAt < timerPatienceMs }

// read gives the answer once, if it has come and was not disturbed.
func (t *gpuTimer) read() (ms float64, valid bool) {
	if !t.pending || t.gl.GetQueryParameter(t.query, webgl.QUERY_RESULT_AVAILABLE) == 0 {
		return 0, false
	}
	t.pending = false
	ms = t.gl.GetQueryParameter(t.query, webgl.QUERY_RESULT) / 1e6
	return ms, t.gl.GetParameter(webgl.GPU_DISJOINT_EXT) == 0
}

func (p *Player) readTimer() {
	if ms, valid := p.timer.read(); valid {
		p.stats.GpuMs = &ms
		p.news |= FrameFinished
	}
}
