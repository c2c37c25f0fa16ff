package webgpu

import (
	"slices"
	"testing"

	"instancinglab/webgl"
)

const shader = `
@group(0) @binding(0) var<storage, read> given: array<u32>;
@group(0) @binding(3) var<storage, read_write> made: array<u32>;
`

func watched() (*Context, map[string]int) {
	c, calls := NewOffline(), map[string]int{}
	c.Watch = func(call *Call) { calls[call.Name]++ }
	return c, calls
}

func TestUsesComeFromTheShaderAndTheCalls(t *testing.T) {
	c, _ := watched()
	pipeline := c.CreateComputePipeline(c.CreateShaderModule("work", shader))
	input, output := c.CreateBuffer("input", 4, Storage), c.CreateBuffer("output", 4, Storage)
	group := c.CreateBindGroup(pipeline, Binding{Name: "given", Resource: input}, Binding{Name: "made", Resource: output})

	encoder := c.CreateCommandEncoder()
	c.WriteBuffer(input, 0, make([]byte, 4))
	pass := encoder.BeginComputePass()
	pass.SetPipeline(pipeline)
	pass.SetBindGroup(group)
	pass.End()
	encoder.ReadBack(output)
	want := []Use{{"input", ByCPU, true}, {"input", "work", false}, {"output", "work", true}, {"output", ByCPU, false}}
	if !slices.Equal(c.Uses(), want) {
		t.Errorf("got %v", c.Uses())
	}
}

func TestAnIndirectDrawCountsAsACallAlone(t *testing.T) {
	c, _ := watched()
	c.Resize(8, 8)
	pass := c.CreateCommandEncoder().BeginRenderPass()
	pass.SetPipeline(c.CreateRenderPipeline(c.CreateShaderModule("mesh", ""), RenderState{}))
	pass.DrawIndexed(60, 7)
	pass.DrawIndexedIndirect(c.CreateBuffer("draws", 20, Indirect), 0)
	if want := (webgl.Counters{DrawCalls: 2, Instances: 7, Triangles: 140}); c.Counters != want {
		t.Errorf("got %+v", c.Counters)
	}
}

func TestFramesInFlightReadBackThroughBuffersOfTheirOwn(t *testing.T) {
	c, calls := watched()
	counts := c.CreateBuffer("counts", 8, CopySrc)
	frame := func() *Fence {
		encoder := c.CreateCommandEncoder()
		encoder.ReadBack(counts)
		c.Submit(encoder)
		return c.Fence()
	}
	for range 5 {
		first, second := frame(), frame()
		if first.staging == second.staging || !first.Passed() || !second.Passed() || len(first.ReadBack) != 8 {
			t.Fatalf("%+v and %+v", first, second)
		}
	}
	if calls["createBuffer"] != 1+2 {
		t.Errorf("%d buffers were made", calls["createBuffer"])
	}
}

func TestResetDestroysAllThatHoldsMemory(t *testing.T) {
	c, calls := watched()
	c.Samples = 4
	c.Resize(8, 8)
	c.Resize(16, 16)
	c.NewTexture("image", 1, make([]byte, 4))
	c.Destroy(c.NewBuffer("early", Vertex, make([]byte, 4)))
	c.NewBuffer("late", Vertex, make([]byte, 4))
	c.Reset()
	if made := calls["createBuffer"] + calls["createTexture"]; made != 9 || calls["destroy"] != made {
		t.Errorf("%d made, %d destroyed", made, calls["destroy"])
	}
}
