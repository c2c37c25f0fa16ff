package own

import (
	"instancinglab/internal/diagnose"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// mark is an instance's first triangle, where the screen runs from -1 to 1.
type mark struct {
	corners [3][2]float32
	// kind is 0 for one that has no place in the plot, 1 for one in view, and 2 for another.
	kind float32
}

const markBytes = 28

// The parts of shaders/own.vert.
const (
	partScreen = iota
	partTriangle
	partDot
	partRing
)

// plot draws the first triangle of each instance, against the edges of the program's screen.
type plot struct {
	gl                                     *webgl.Context
	part, screen, dotSize, crowd, selected webgl.Uniform
	loaded                                 *diagnose.Draw
	marks                                  int
}

func newPlot(gl *webgl.Context) (*plot, error) {
	program, err := render.NewProgram(gl, "own.vert", "own.frag")
	if err != nil {
		return nil, err
	}
	gl.UseProgram(program)
	gl.BindVertexArray(gl.CreateVertexArray("plot"))
	render.NewBuffer(gl, webgl.ARRAY_BUFFER, "plot.marks", []mark{{}})
	for location, size := range []int{2, 2, 2, 1} {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, size, webgl.FLOAT, false, markBytes, 8*location)
		gl.VertexAttribDivisor(location, 1)
	}
	gl.Enable(webgl.BLEND)
	gl.BlendFunc(webgl.ONE, webgl.ONE_MINUS_SRC_ALPHA)
	uniform := func(name string) webgl.Uniform { return gl.GetUniformLocation(program, name) }
	return &plot{gl: gl, part: uniform("part"), screen: uniform("screen"), dotSize: uniform("dotSize"), crowd: uniform("crowd"), selected: uniform("selected")}, nil
}

func markOf(draw *diagnose.Draw, repeat *diagnose.Repeat, instance int) (m mark) {
	place := draw.Place(repeat, instance)
	if place == diagnose.Behind || place >= diagnose.ZeroW {
		return m
	}
	corners := draw.Triangle(repeat, instance)
	// A corner behind the eye would turn up on the wrong side, so one in front stands in for it.
	ahead := corners[0]
	for _, corner := range corners {
		if corner[3] > ahead[3] {
			ahead = corner
		}
	}
	for index, corner := range corners {
		if corner[3] <= 0 {
			corner = ahead
		}
		for axis := range 2 {
			const far = 1e6
			m.corners[index][axis] = min(max(corner[axis]/max(corner[3], 1e-20), -far), far)
		}
	}
	if m.kind = 2; place == diagnose.InView {
		m.kind = 1
	}
	return m
}

// load uploads the marks of all a draw's repeats, unless they are there already.
func (p *plot) load(draw *diagnose.Draw) {
	if draw == p.loaded {
		return
	}
	// The screen is drawn as an instance too, so the buffer is never empty.
	marks := []mark{{}}
	if p.loaded, p.marks = draw, 0; draw != nil && draw.Traced > 0 {
		p.marks = len(draw.Repeats) * draw.Traced
		marks = make([]mark, p.marks)
		for index := range marks {
			marks[index] = markOf(draw, &draw.Repeats[index/draw.Traced], index%draw.Traced)
		}
	}
	p.gl.BufferData(webgl.ARRAY_BUFFER, webgl.Bytes(marks), webgl.STATIC_DRAW)
}

func (p *plot) draw(frame *lab.Frame, c choice) {
	// The program's screen takes this much of the picture. What is outside it is squeezed into the rest.
	const share, many = 0.7, 2000
	gl, aspect := p.gl, frame.Aspect()
	if c.draw != nil && c.draw.Width > 0 && c.draw.Height > 0 {
		aspect = float32(c.draw.Width) / float32(c.draw.Height)
	}
	render.ClearFlat(gl)
	gl.Uniform2f(p.screen, share*min(aspect/frame.Aspect(), 1), share*min(frame.Aspect()/aspect, 1))
	gl.Uniform1f(p.dotSize, frame.PixelRatio)
	gl.Uniform1f(p.crowd, min(float32(p.marks)/many, 1))
	pass := func(part int, mode webgl.Enum, vertices, instances int) {
		gl.Uniform1i(p.part, part)
		gl.DrawArraysInstanced(mode, 0, vertices, instances)
	}
	pass(partScreen, webgl.TRIANGLES, 3, 1)
	if p.marks == 0 {
		return
	}
	// A crowd of triangles shows no more than its dots do, and broken ones may each fill the picture.
	if p.marks <= many {
		pass(partTriangle, webgl.TRIANGLES, 3, p.marks)
	}
	pass(partDot, webgl.POINTS, 1, p.marks)
	if c.isSelected && c.Instance < c.draw.Traced {
		selected := c.repeat*c.draw.Traced + c.Instance
		gl.Uniform1i(p.selected, selected)
		pass(partRing, webgl.POINTS, 1, selected+1)
	}
}
