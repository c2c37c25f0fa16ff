package paths

import (
	"errors"
	"strconv"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// limitSetting opens the figure of how much each place holds, and chooses the place that is overfilled.
var limitSetting = lab.Choice("limit", param.More, param.Rebuild, "none", "uniforms", "ubo", "texture", "storage")

// limits are how many matrices each place holds on this device.
type limits struct {
	Uniforms, Block, Texture float64
	// Tried is set if one more than fits was really asked for. Refusal is then what GL said,
	// or "" if it accepted that.
	Tried   bool
	Refusal string
}

// limitsOf asks the device, and overfills the chosen place. It gives nil while the figure is closed.
func limitsOf(gl *webgl.Context, chosen string) *limits {
	if chosen == "" || chosen == "none" {
		return nil
	}
	// What is tried here is no part of the scene, so the inspector must not list it.
	hooks := gl.Hooks
	gl.Hooks = webgl.Hooks{}
	defer func() { gl.Hooks = hooks }()

	const texelsPerMatrix, vectorsPerMatrix = 4, 4
	inArray := gl.GetParameter(webgl.MAX_VERTEX_UNIFORM_VECTORS) / vectorsPerMatrix
	blockBytes, side := gl.GetParameter(webgl.MAX_UNIFORM_BLOCK_SIZE), gl.GetParameter(webgl.MAX_TEXTURE_SIZE)
	inBlock := blockBytes / render.MatrixBytes
	found := &limits{Uniforms: float64(inArray), Block: float64(inBlock), Texture: float64(side/texelsPerMatrix) * float64(side)}
	switch {
	case chosen == "uniforms":
		found.Tried, found.Refusal = true, refusalOf(gl, "ROOM "+strconv.Itoa(inArray+1))
	case chosen == "ubo" && blockBytes <= mostBlockBytes:
		found.Tried, found.Refusal = true, refusalOf(gl, "ROOM "+strconv.Itoa(inBlock+1), "BLOCK")
	case chosen == "texture":
		found.Tried, found.Refusal = true, refusalOfRows(gl, side+1)
	}
	return found
}

// refusalOf builds a shader whose only uniform is an array of matrices.
func refusalOf(gl *webgl.Context, defines ...string) string {
	program, err := render.NewProgram(gl, "paths/overfilled.vert", "quad.frag", defines...)
	gl.Delete(program.Object)
	if failure, failed := errors.AsType[*webgl.ProgramError](err); failed {
		return failure.Messages()[0].Text
	}
	return ""
}

// refusalOfRows asks for a narrow texture, since it is the number of rows that is too large.
func refusalOfRows(gl *webgl.Context, rows int) string {
	texture := gl.CreateTexture("overfilled")
	defer gl.Delete(texture.Object)
	gl.BindTexture(webgl.TEXTURE_2D, texture)
	gl.TexImage2D(webgl.TEXTURE_2D, webgl.RGBA32F, 4, rows, webgl.FLOAT, nil)
	if code := gl.GetError(); code != 0 {
		return code.String()
	}
	return ""
}
