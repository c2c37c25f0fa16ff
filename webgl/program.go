package webgl

import (
	"strconv"
	"strings"
)

// ProgramSource is what a program is made from.
type ProgramSource struct {
	Label            string
	Vertex, Fragment string
	// Feedback lists the outputs that transform feedback captures, interleaved.
	Feedback []string
}

// ProgramError carries the driver's log.
type ProgramError struct {
	Label string
	// Stage is "vertex", "fragment" or "link".
	Stage string
	Log   string
}

func (e *ProgramError) Error() string {
	return e.Label + ": " + e.Stage + ": " + e.Log
}

// LogMessage is one line of a compiler's log.
type LogMessage struct {
	// Line counts from 1, and is 0 where the log names none.
	Line int
	Text string
}

// Messages reads the log, and gives at least one. Every browser checks shaders with
// ANGLE, whose lines are like "ERROR: 0:12: message".
func (e *ProgramError) Messages() (messages []LogMessage) {
	for line := range strings.Lines(e.Log) {
		message := LogMessage{Text: strings.Trim(line, " \r\n\x00")}
		if parts := strings.SplitN(message.Text, ":", 4); len(parts) == 4 {
			if number, err := strconv.Atoi(parts[2]); err == nil {
				message = LogMessage{max(number, 0), strings.TrimSpace(parts[3])}
			}
		}
		if message.Text != "" {
			messages = append(messages, message)
		}
	}
	if len(messages) == 0 {
		return []LogMessage{{}}
	}
	return messages
}

// NewProgram compiles and links a program. On failure it leaves no object
// behind and returns a *ProgramError.
func (c *Context) NewProgram(source ProgramSource) (Program, error) {
	if c.Hooks.Source != nil {
		source = c.Hooks.Source(source)
	}
	program := c.create("Program", source.Label)
	vertex := c.attach(program, VERTEX_SHADER, source.Label+".vert", source.Vertex)
	defer c.Delete(vertex)
	fragment := c.attach(program, FRAGMENT_SHADER, source.Label+".frag", source.Fragment)
	defer c.Delete(fragment)
	if len(source.Feedback) > 0 {
		names := Arg{Kind: ArgTexts, Text: strings.Join(source.Feedback, "\n")}
		c.call("transformFeedbackVaryings", object(program), names, enum(INTERLEAVED_ATTRIBS))
	}
	c.call("linkProgram", object(program))
	// Each status query waits for the compiler, so the shaders are asked only
	// when the link has failed.
	if c.call("getProgramParameter", object(program), enum(LINK_STATUS)).number != 0 {
		return Program{program}, nil
	}
	defer c.Delete(program)
	for _, stage := range []struct {
		name   string
		shader *Object
	}{{"vertex", vertex}, {"fragment", fragment}} {
		if c.call("getShaderParameter", object(stage.shader), enum(COMPILE_STATUS)).number == 0 {
			return Program{}, &ProgramError{source.Label, stage.name, c.call("getShaderInfoLog", object(stage.shader)).text}
		}
	}
	return Program{}, &ProgramError{source.Label, "link", c.call("getProgramInfoLog", object(program)).text}
}

func (c *Context) attach(program *Object, kind Enum, label, source string) *Object {
	shader := c.create("Shader", label, enum(kind))
	c.call("shaderSource", object(shader), text(source))
	c.call("compileShader", object(shader))
	c.call("attachShader", object(program), object(shader))
	return shader
}

// UseProgram is useProgram.
func (c *Context) UseProgram(program Program) { c.call("useProgram", object(program.Object)) }

// GetAttribLocation is getAttribLocation; -1 means that the program does not
// read the input.
func (c *Context) GetAttribLocation(program Program, name string) int {
	return int(c.call("getAttribLocation", object(program.Object), text(name)).number)
}

// UniformBlockBinding looks a uniform block up by name and ties it to a
// binding point. It ignores a block that the program lacks.
func (c *Context) UniformBlockBinding(program Program, block string, binding int) {
	const invalidIndex = 0xFFFFFFFF
	index := c.call("getUniformBlockIndex", object(program.Object), text(block)).number
	if index != invalidIndex {
		c.call("uniformBlockBinding", object(program.Object), Arg{Number: index}, integer(binding))
	}
}
