package asteroids

import (
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

func TestGrowingTheBeltUploadsOnlyTheNewRocks(t *testing.T) {
	values := param.Defaults(Experiment.Settings)
	gl := webgl.NewOffline(nil)
	built, err := Experiment.Build(&lab.Stage{GL: gl, Values: values})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ count, fresh int }{{1000, 1000}, {50_000, 49_000}, {10, 0}, {50_001, 1}} {
		gl.Counters = webgl.Counters{}
		_, err := built.Prepare(&lab.Frame{Values: values, Count: step.count, Target: step.count}, func() bool { return true })
		if err != nil || gl.Counters.UploadedBytes != 64*step.fresh {
			t.Errorf("going to %d uploaded %d bytes, error %v", step.count, gl.Counters.UploadedBytes, err)
		}
	}
}
