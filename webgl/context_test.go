package webgl

import (
	"errors"
	"slices"
	"testing"
)

func watched(gl *Context) *[]string {
	var names []string
	gl.Hooks.Watch = func(call *Call) { names = append(names, call.Name) }
	return &names
}

func TestCountersFollowTheCalls(t *testing.T) {
	gl := NewOffline(nil)
	program, _ := gl.NewProgram(ProgramSource{})
	gl.DrawArrays(TRIANGLES, 0, 6)
	gl.DrawElementsInstanced(TRIANGLES, 240, UNSIGNED_SHORT, 0, 1000)
	gl.DrawArrays(POINTS, 5, 70)
	gl.BufferSubData(ARRAY_BUFFER, 0, make([]byte, 100))
	gl.BufferDataSize(ARRAY_BUFFER, 1<<20, STATIC_DRAW)
	gl.UniformMatrix4fv(gl.GetUniformLocation(program, "camera"), make([]float32, 16))
	gl.UniformMatrix4fv(gl.GetUniformLocation(program, "model").Counted(), make([]float32, 16))

	want := Counters{DrawCalls: 3, Instances: 1002, Triangles: 80_002, Points: 70, UploadedBytes: 164}
	if gl.Counters != want {
		t.Errorf("counted %+v, want %+v", gl.Counters, want)
	}
}

func TestResetDeletesEachObjectOnce(t *testing.T) {
	gl := NewOffline(nil)
	gl.CreateTexture("kept")
	early := gl.CreateBuffer("early")
	names := watched(gl)
	gl.Delete(early.Object)
	gl.Delete(early.Object)
	gl.Reset()
	gl.Reset()
	deletes := slices.DeleteFunc(*names, func(name string) bool { return len(name) < 6 || name[:6] != "delete" })
	if !slices.Equal(deletes, []string{"deleteBuffer", "deleteTexture"}) {
		t.Errorf("deleted by %v", deletes)
	}
}

func TestFailedProgramNamesItsStageAndLeavesNothing(t *testing.T) {
	gl := NewOffline(func(call *Call) (float64, bool) {
		broken := call.Name == "getShaderParameter" && call.Args[0].Object.Label == "rock.frag"
		return 0, broken || call.Name == "getProgramParameter"
	})
	_, err := gl.NewProgram(ProgramSource{Label: "rock"})
	if failure, is := errors.AsType[*ProgramError](err); !is || failure.Stage != "fragment" {
		t.Errorf("got %v", err)
	}
	if len(gl.objects) != 0 {
		t.Errorf("%d objects left", len(gl.objects))
	}
}
