package inspect

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/webgl"
)

// queriesInCPP are the calls whose answer OpenGL gives through a pointer.
var queriesInCPP = map[string]string{
	"getParameter":        "GetIntegerv",
	"getBufferParameter":  "GetBufferParameteriv",
	"getProgramParameter": "GetProgramiv",
	"getShaderParameter":  "GetShaderiv",
	"getQueryParameter":   "GetQueryObjectiv",
}

// onlyInWebGL reports whether OpenGL has nothing like a call.
func onlyInWebGL(e *entry) bool {
	switch e.Name {
	case "getExtension", "isContextLost", "getShaderInfoLog", "getProgramInfoLog", "multiDrawElementsInstancedWEBGL":
		return true
	case "getParameter":
		asked := webgl.Enum(e.Args[0].Number)
		return asked == webgl.UNMASKED_RENDERER_WEBGL || asked == webgl.GPU_DISJOINT_EXT
	}
	return false
}

// inCPP adds what OpenGL passes and WebGL does not: sizes, counts and pointers.
func (s *speller) inCPP(e *entry, assignment string, args []string) string {
	if onlyInWebGL(e) {
		return "// WebGL: " + called(e.Name, args...)
	}
	name := capitalised(e.Name)
	size, carries := e.dataBytes()
	switch e.Name {
	case "createProgram", "createShader", "deleteProgram", "deleteShader", "deleteSync":
	case "bufferData":
		if carries {
			args = slices.Insert(args, 1, strconv.Itoa(size))
		} else {
			args = slices.Insert(args, 2, "nullptr")
		}
	case "bufferSubData", "getBufferSubData":
		args = slices.Insert(args, 2, strconv.Itoa(size))
	case "vertexAttribPointer", "vertexAttribIPointer":
		args[len(args)-1] = asPointer(args[len(args)-1])
	case "drawElements", "drawElementsInstanced":
		args[3] = asPointer(args[3])
	case "uniformMatrix4fv":
		args = slices.Insert(args, 1, strconv.Itoa(size/64))
	case "uniform1fv", "uniform2fv", "uniform3fv", "uniform4fv":
		components := int(e.Name[len("uniform")] - '0')
		args = slices.Insert(args, 1, strconv.Itoa(size/4/components))
	case "shaderSource":
		args = []string{args[0], "1", "&" + args[1], "nullptr"}
	case "transformFeedbackVaryings":
		args = slices.Insert(args, 1, strconv.Itoa(strings.Count(e.Args[1].Text, "\n")+1))
	default:
		if query, found := queriesInCPP[e.Name]; found && args[0] == "GL_RENDERER" {
			name = "GetString"
		} else if found {
			name, args = query, append(args, "&"+s.declare(named{role: "result"}, "result", "GLint @;"))
		} else if kind, found := strings.CutPrefix(e.Name, "create"); found {
			name, args, assignment = "Gen"+plural(kind), []string{"1", "&" + s.object(e.Result)}, ""
		} else if strings.HasPrefix(e.Name, "delete") {
			name, args = plural(name), []string{"1", "&" + args[0]}
		}
	}
	return assignment + called("gl"+name, args...) + ";"
}

func asPointer(offset string) string {
	if strings.Contains(offset, " ") {
		offset = "(" + offset + ")"
	}
	return "(void*)" + offset
}

func plural(noun string) string { return strings.Replace(noun+"s", "Querys", "Queries", 1) }

// withinNewProgram reports whether package webgl makes a call only as part of NewProgram.
func withinNewProgram(e *entry) bool {
	return strings.Contains(strings.ToLower(e.Name), "shader") ||
		slices.Contains([]string{"transformFeedbackVaryings", "linkProgram", "getProgramParameter", "getProgramInfoLog"}, e.Name)
}

// impliedInGo are the places of the arguments that package webgl fills in itself.
var impliedInGo = map[string][]int{
	"bindFramebuffer":         {0},
	"bindRenderbuffer":        {0},
	"framebufferRenderbuffer": {0, 2},
	"framebufferTextureLayer": {0, 3},
	"readPixels":              {4, 5},
	"renderbufferStorage":     {0},
	"texImage2D":              {1, 5, 6},
	"texSubImage2D":           {1, 6},
	"uniformMatrix4fv":        {1},
}

// inGo finds the method of webgl.Context that makes a call.
func (s *speller) inGo(e *entry, args []string) string {
	name := capitalised(e.Name)
	for _, place := range slices.Backward(impliedInGo[e.Name]) {
		args = slices.Delete(args, place, place+1)
	}
	switch _, carries := e.dataBytes(); {
	case e.Name == "createProgram":
		return called("gl.NewProgram", s.data(e.Result, "Source"))
	case e.Name == "fenceSync" || strings.HasPrefix(e.Name, "create"):
		args = []string{strconv.Quote(e.Result.Label)}
	case strings.HasPrefix(e.Name, "delete"):
		name, args[0] = "Delete", args[0]+".Object"
	case e.Name == "bufferData" && !carries:
		name = "BufferDataSize"
	case e.Name == "activeTexture":
		args[0] = spellNumber(e.Args[0].Number - float64(webgl.TEXTURE0))
	case e.Name == "clientWaitSync":
		name, args = "Signaled", args[:1]
	case e.Name == "getParameter" && strings.Contains(args[0], "RENDERER"):
		name = "GetParameterText"
	case e.Name == "getUniformBlockIndex":
		s.block = args[1]
		return "// UniformBlockBinding: " + e.Name
	case e.Name == "uniformBlockBinding":
		args[1] = s.block
	}
	return called("gl."+name, args...)
}
