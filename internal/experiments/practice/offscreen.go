package practice

import (
	"errors"
	"strconv"
	"strings"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/render"
	"instancinglab/shaders"
	"instancinglab/webgl"
)

const (
	// checkSide is the side of the pictures that are compared. Being prime, it keeps a
	// grid's edges off the centres of pixels, where rounding would decide.
	checkSide = 193
	// A pixel differs if a channel does by more than channelSlack, and a picture if more
	// than one in pixelSlack of the covered pixels do: less than any one instance covers.
	channelSlack = 12
	pixelSlack   = 400
)

// painter links the programs that machines draw with.
type painter struct {
	gl       *webgl.Context
	programs []webgl.Program
	pixels   []webgl.Uniform
	// captured are the outputs that its programs are linked to give back.
	captured []string
}

func (p *painter) link(label string, shader *script.Shader) (webgl.Program, error) {
	program, err := p.gl.NewProgram(webgl.ProgramSource{Label: label, Vertex: shader.Source, Fragment: shaders.Source("practice/practice.frag"), Feedback: p.captured})
	if err == nil {
		p.programs, p.pixels = append(p.programs, program), append(p.pixels, p.gl.GetUniformLocation(program, "pixelSlope"))
	}
	return program, err
}

// fit tells the programs the side of the picture, which their lighting needs.
func (p *painter) fit(side int) {
	for index, program := range p.programs {
		p.gl.UseProgram(program)
		p.gl.Uniform1f(p.pixels[index], 2*slope/float32(max(side, 1)))
	}
}

// offscreenRenderer draws the pictures that are compared. It leaves nothing behind once it is closed.
type offscreenRenderer struct {
	painter
	target render.Offscreen
}

func (c *offscreenRenderer) close() {
	c.gl.BindFramebuffer(webgl.Framebuffer{})
	c.target.Delete(c.gl)
}

func (c *offscreenRenderer) dropPrograms() {
	c.gl.UseProgram(webgl.Program{})
	for _, program := range c.programs {
		c.gl.Delete(program.Object)
	}
	c.programs, c.pixels = nil, nil
}

// compile gives the first thing that the compiler has against a reader's shader.
func (c *offscreenRenderer) compile(shader *script.Shader) *script.Problem {
	defer c.dropPrograms()
	_, err := c.link("check", shader)
	failure, failed := errors.AsType[*webgl.ProgramError](err)
	if !failed {
		return nil
	}
	first := failure.Messages()[0]
	line, log, code := 0, first.Text, "shaderCompile"
	if failure.Stage != "vertex" {
		return script.NewProblem(0, "shaderLink", "log", log)
	}
	if first.Line > 0 {
		line = max(first.Line+shader.LineOffset, 1)
	}
	if shader.Version == 300 && strings.Contains(log, " int") && (strings.Contains(log, "convert") || strings.Contains(log, "operand")) {
		code = "shaderConvert"
	}
	if shader.Version > 330 {
		// It allows more than the browser's compiler knows of.
		return script.NewProblem(line, "shaderNewer", "log", log, "found", strconv.Itoa(shader.Version))
	}
	return script.NewProblem(line, code, "log", log)
}

func (c *offscreenRenderer) open() {
	gl := c.gl
	c.target = render.NewOffscreen(gl, "check", checkSide, checkSide)
	gl.Viewport(0, 0, checkSide, checkSide)
	gl.Enable(webgl.DEPTH_TEST)
	gl.ClearColor(0, 0, 0, 0)
}

// take gives RGBA bytes, with an alpha of 0 where nothing is drawn.
func (c *offscreenRenderer) take(run *machine.Machine) []byte {
	if c.target.Object == nil {
		c.open()
	}
	defer c.dropPrograms()
	defer run.Free(c.gl)
	pixels := make([]byte, 4*checkSide*checkSide)
	if run.Build(c.gl, c.link) == nil {
		c.gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
		c.fit(checkSide)
		run.Rewind(c.gl)
		run.Play(c.gl)
		c.gl.ReadPixels(0, 0, checkSide, checkSide, pixels)
	}
	return pixels
}

// compare counts only the pixels that either picture covers, so that an empty
// background earns nothing.
func (c *offscreenRenderer) compare(mine, goal *machine.Machine) *script.Problem {
	found, wanted := c.take(mine), c.take(goal)
	covered, different := 0, 0
	for at := 0; at < len(found); at += 4 {
		if found[at+3] == 0 && wanted[at+3] == 0 {
			continue
		}
		covered++
		for index := at; index < at+4; index++ {
			if max(found[index], wanted[index])-min(found[index], wanted[index]) > channelSlack {
				different++
				break
			}
		}
	}
	switch {
	case covered == 0:
		return script.NewProblem(0, "unchecked")
	case different*pixelSlack > covered:
		return script.NewProblem(0, "picture", "found", (100*different+covered-1)/covered)
	}
	return nil
}
