package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// rocksPerRow makes a row 2048 texels, the widest that WebGL2 guarantees. The
// 2048 rows that it also guarantees then hold a million rocks.
const rocksPerRow = 512

// newTexturePath keeps the matrices in a float texture, four texels each.
func newTexturePath(stage *pathStage) (*dataPath, error) {
	gl, rock := stage.gl, stage.plainMesh()
	path, err := stage.newPath(rock, "texture")
	if err != nil {
		return nil, err
	}
	material, matrices := path.material, &cpuMatrices{}
	side := gl.GetParameter(webgl.MAX_TEXTURE_SIZE)
	path.batch, path.limits = rocksPerRow*max(side, 1), []lab.Figure{lab.Counted("pathTexture", side)}

	// [show]
	// Once. With any other filter a float texture reads as zeros.
	texture := gl.CreateTexture("modelMatrices")
	gl.BindTexture(webgl.TEXTURE_2D, texture)
	gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_MIN_FILTER, webgl.NEAREST)
	gl.TexParameteri(webgl.TEXTURE_2D, webgl.TEXTURE_MAG_FILTER, webgl.NEAREST)
	gl.UseProgram(material.Program)
	gl.Uniform1i(material.Uniform("matrices"), 1) // unit 0 has the rock's image

	uploadRow := func(row int) {
		piece := matrices.piece(row*rocksPerRow, rocksPerRow)
		gl.TexSubImage2D(webgl.TEXTURE_2D, 0, row, 4*len(piece), 1, webgl.FLOAT, webgl.Bytes(piece))
	}
	// [end]

	rows, fill := 0, &staticUpload{}
	path.memory = func(rocks int) int { return batchesOf(rocks, rocksPerRow) * rocksPerRow * render.MatrixBytes }
	path.prepare = func(frame *lab.Frame, more func() bool) (float64, error) {
		if needed := batchesOf(frame.Target, rocksPerRow); needed > rows {
			rows, fill.filled = needed, 0
			gl.BindTexture(webgl.TEXTURE_2D, texture)
			gl.TexImage2D(webgl.TEXTURE_2D, webgl.RGBA32F, 4*rocksPerRow, rows, webgl.FLOAT, nil)
			if gl.GetError() == webgl.OUT_OF_MEMORY {
				return 0, render.ErrOutOfMemory
			}
		}
		matrices.startFrame(frame)
		return fill.upTo(frame, frame.Count, more, func(first int) int {
			row := first / rocksPerRow
			gl.BindTexture(webgl.TEXTURE_2D, texture)
			uploadRow(row)
			return min((row+1)*rocksPerRow, frame.Count)
		}), nil
	}

	path.draw = func(frame *lab.Frame) {
		matrices.startFrame(frame)
		// [show]
		// Every frame: upload what moved, then draw every rock at once.
		gl.ActiveTexture(1)
		gl.BindTexture(webgl.TEXTURE_2D, texture)
		if belt.Orbits(frame) {
			for row := range batchesOf(frame.Count, rocksPerRow) {
				uploadRow(row)
			}
		}
		gl.ActiveTexture(0)
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, frame.Count)
		}
		// [end]
	}
	return path, nil
}
