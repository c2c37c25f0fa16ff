package listing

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
func onlyInWebGL(call *Call) bool {
	switch call.Name {
	case "getExtension", "isContextLost", "getShaderInfoLog", "getProgramInfoLog", "multiDrawElementsInstancedWEBGL":
		return true
	case "getParameter":
		asked := webgl.Enum(call.Args[0].Number)
		return asked == webgl.UNMASKED_RENDERER_WEBGL || asked == webgl.GPU_DISJOINT_EXT
	}
	return false
}

// inCPP adds what OpenGL passes and WebGL does not: sizes, counts and pointers.
func (w *Writer) inCPP(call *Call, assignment string, args []string) string {
	if onlyInWebGL(call) {
		return "// WebGL: " + called(call.Name, args...)
	}
	name := capitalised(call.Name)
	size, carries := call.dataBytes()
	switch call.Name {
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
		components := int(call.Name[len("uniform")] - '0')
		args = slices.Insert(args, 1, strconv.Itoa(size/4/components))
	case "shaderSource":
		args = []string{args[0], "1", "&" + args[1], "nullptr"}
	case "transformFeedbackVaryings":
		args = slices.Insert(args, 1, strconv.Itoa(strings.Count(call.Args[1].Text, "\n")+1))
	default:
		if query, found := queriesInCPP[call.Name]; found && args[0] == "GL_RENDERER" {
			name = "GetString"
		} else if found {
			name, args = query, append(args, "&"+w.declare(named{role: "result"}, "result", "GLint @;"))
		} else if kind, found := strings.CutPrefix(call.Name, "create"); found {
			name, args, assignment = "Gen"+plural(kind), []string{"1", "&" + w.object(call.Result)}, ""
		} else if strings.HasPrefix(call.Name, "delete") {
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
func withinNewProgram(call *Call) bool {
	return strings.Contains(strings.ToLower(call.Name), "shader") ||
		slices.Contains([]string{"transformFeedbackVaryings", "linkProgram", "getProgramParameter", "getProgramInfoLog"}, call.Name)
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
func (w *Writer) inGo(call *Call, args []string) string {
	name := capitalised(call.Name)
	for _, place := range slices.Backward(impliedInGo[call.Name]) {
		args = slices.Delete(args, place, place+1)
	}
	switch _, carries := call.dataBytes(); {
	case call.Name == "createProgram":
		return called("gl.NewProgram", w.data(call.Result, "Source"))
	case call.Name == "fenceSync" || strings.HasPrefix(call.Name, "create"):
		args = []string{strconv.Quote(call.Result.Label)}
	case strings.HasPrefix(call.Name, "delete"):
		name, args[0] = "Delete", args[0]+".Object"
	case call.Name == "bufferData" && !carries:
		name = "BufferDataSize"
	case call.Name == "activeTexture":
		args[0] = formatNumber(call.Args[0].Number - float64(webgl.TEXTURE0))
	case call.Name == "clientWaitSync":
		name, args = "Signaled", args[:1]
	case call.Name == "getParameter" && strings.Contains(args[0], "RENDERER"):
		name = "GetParameterText"
	case call.Name == "getUniformBlockIndex":
		w.block = args[1]
		return "// UniformBlockBinding: " + call.Name
	case call.Name == "uniformBlockBinding":
		args[1] = w.block
	}
	return called("gl."+name, args...)
}
