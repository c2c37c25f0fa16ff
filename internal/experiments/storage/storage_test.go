package storage

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"unsafe"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

// frameOf is a frame of 480 by 320 pixels.
func frameOf(query string) *lab.Frame {
	given, _ := url.ParseQuery(query)
	values := param.Values{}
	for _, setting := range Experiment.Settings {
		text := setting.Default
		if given.Has(setting.Key) {
			text = given.Get(setting.Key)
		}
		values[setting.Key], _ = setting.Parse(text)
	}
	seconds, _ := strconv.ParseFloat(given.Get("time"), 64)
	count := values.Int("count")
	return &lab.Frame{Values: values, Count: count, Target: count, Time: seconds, Width: 480, Height: 320, PixelRatio: 1}
}

// steadyFrame builds on the offline back end, and gives the calls and counters of the second frame.
func steadyFrame(t *testing.T, query string, watch func(*webgpu.Call)) (names []string, counters webgl.Counters) {
	t.Helper()
	frame, gpu := frameOf(query), webgpu.NewOffline()
	gpu.Resize(frame.Width, frame.Height)
	gpu.Watch = func(call *webgpu.Call) {
		names = append(names, call.Name)
		watch(call)
	}
	built, err := build(&lab.Stage{GPU: gpu, Values: frame.Values})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		names, gpu.Counters = nil, webgl.Counters{}
		drawFrame(t, built, gpu, frame)
	}
	return names, gpu.Counters
}

// drawFrame prepares and draws one frame, and lets the GPU finish it.
func drawFrame(t *testing.T, built *lab.Drawing, gpu *webgpu.Context, frame *lab.Frame) {
	t.Helper()
	var err error
	for progress := 0.0; progress < 1 && err == nil; {
		progress, err = built.Prepare(frame, func() bool { return true })
	}
	if err != nil {
		t.Fatal(err)
	}
	built.Backdrop(frame)
	built.Draw(frame)
	gpu.Fence().Passed()
}

func TestTheCPUDoesTheSameAtAnyCountWithinTheDefaultLimits(t *testing.T) {
	withinLimits := func(call *webgpu.Call) {
		const mostBytes, mostGroups = 128 << 20, 65_535
		if call.Name == "createBuffer" && call.Args[0].Value.(webgpu.Dict)["size"].(int) > mostBytes {
			t.Errorf("a buffer is too large: %v", call.Args[0].Value)
		}
		if call.Name == "dispatchWorkgroups" && call.Args[0].Number > mostGroups {
			t.Errorf("%v workgroups are too many", call.Args[0].Number)
		}
	}
	for method, most := range map[string]string{"compute": "2097152", "splat": "100M"} {
		fewCalls, few := steadyFrame(t, "count=10&method="+method, withinLimits)
		manyCalls, many := steadyFrame(t, "count="+most+"&method="+method, withinLimits)
		if !slices.Equal(fewCalls, manyCalls) || few != many || few.DrawCalls == 0 {
			t.Errorf("%s: %v in %q for few, but %v in %q for many", method, few, fewCalls, many, manyCalls)
		}
	}
}

// WGSL's rules for a struct's layout are not Go's, and a mismatch would only draw wrongly.
func TestTheUniformsAreAsLongAsTheShadersTakeThem(t *testing.T) {
	layouts := map[string][2]int{
		"f32": {4, 4}, "u32": {4, 4}, "vec2f": {8, 8}, "vec2u": {8, 8}, "vec3f": {12, 16}, "vec4f": {16, 16}, "mat4x4f": {64, 16},
	}
	body := regexp.MustCompile(`(?s)struct Frame \{.*?\}`).FindString(shaders.Source("storage/frame.wgsl"))
	size := 0
	for _, member := range regexp.MustCompile(`(?m)^ +\w+: (?:array<)?(\w+)(?:, (\d+)>)?,`).FindAllStringSubmatch(body, -1) {
		layout := layouts[member[1]]
		length, _ := strconv.Atoi(member[2])
		if size%layout[1] != 0 {
			t.Errorf("WGSL pads before %q, and Go does not", member[0])
		}
		size += layout[0] * max(length, 1)
	}
	if want := (size + 15) / 16 * 16; int(unsafe.Sizeof(uniforms{})) != want {
		t.Errorf("Go has %d bytes, and WGSL %d", unsafe.Sizeof(uniforms{}), want)
	}
}
