package render

import (
	"testing"

	"instancinglab/webgl"
)

func TestAGrownBufferGetsNoUploadUntilItsCopyHasFinished(t *testing.T) {
	busy := true
	gl := webgl.NewOffline(func(call *webgl.Call) (float64, bool) { return 0, busy && call.Name == "clientWaitSync" })
	array := NewArray[Matrix](gl, "rocks")
	fill := func(count int) (progress float64, uploaded int) {
		gl.Counters = webgl.Counters{}
		progress, _ = array.Fill(count, func() bool { return true }, func([]Matrix, int) {})
		return progress, gl.Counters.UploadedBytes
	}
	fill(10)
	if progress, uploaded := fill(30); progress == 1 || uploaded > 0 {
		t.Errorf("%d bytes went into a busy buffer", uploaded)
	}
	busy = false
	if progress, uploaded := fill(30); progress != 1 || uploaded != 20*MatrixBytes {
		t.Errorf("then %d bytes, to a progress of %v", uploaded, progress)
	}
}
