package listing

import (
	"strings"
	"testing"

	"instancinglab/webgl"
)

func TestLanguages(t *testing.T) {
	gl := webgl.NewOffline(nil)
	model := gl.GetUniformLocation(webgl.Program{}, "model")
	var calls []Call
	gl.Hooks.Watch = func(made *webgl.Call) {
		var call Call
		call.Set(made)
		calls = append(calls, call)
	}
	buffer := gl.CreateBuffer("belt.matrices")
	gl.BindBuffer(webgl.ARRAY_BUFFER, webgl.Buffer{})
	gl.BufferData(webgl.ARRAY_BUFFER, make([]byte, 128), webgl.STATIC_DRAW)
	gl.BufferDataSize(webgl.ARRAY_BUFFER, 6_400_000, webgl.STATIC_DRAW)
	gl.CreateBuffer("belt.matrices")
	gl.CreateBuffer("2 new")
	gl.VertexAttribPointer(4, 4, webgl.FLOAT, false, 64, 16)
	gl.UniformMatrix4fv(model, make([]float32, 32))
	gl.Uniform1fv(model, []float32{0.1, 1.0 / 3})
	gl.BlendFunc(webgl.ONE, webgl.ZERO)
	gl.DrawArrays(webgl.LINES, 0, 2)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	gl.DrawElementsInstanced(webgl.TRIANGLES, 60, webgl.UNSIGNED_SHORT, 0, 100_000)
	gl.Delete(buffer.Object)

	for language, want := range map[Language]string{
		WebGL: `beltMatrices = gl.createBuffer();
gl.bindBuffer(gl.ARRAY_BUFFER, null);
gl.bufferData(gl.ARRAY_BUFFER, callData, gl.STATIC_DRAW); // 128 B
gl.bufferData(gl.ARRAY_BUFFER, 6400000, gl.STATIC_DRAW);
beltMatrices2 = gl.createBuffer();
newBuffer = gl.createBuffer();
gl.vertexAttribPointer(4, 4, gl.FLOAT, false, 64, 16);
gl.uniformMatrix4fv(modelLocation, false, modelLocationValues);
gl.uniform1fv(modelLocation, [0.1, 0.33333334]);
gl.blendFunc(gl.ONE, gl.ZERO);
gl.drawArrays(gl.LINES, 0, 2);
gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
gl.drawElementsInstanced(gl.TRIANGLES, 60, gl.UNSIGNED_SHORT, 0, 100000);
gl.deleteBuffer(beltMatrices);`,
		CPP: `glGenBuffers(1, &beltMatrices);
glBindBuffer(GL_ARRAY_BUFFER, 0);
glBufferData(GL_ARRAY_BUFFER, 128, callData, GL_STATIC_DRAW);
glBufferData(GL_ARRAY_BUFFER, 6400000, nullptr, GL_STATIC_DRAW);
glGenBuffers(1, &beltMatrices2);
glGenBuffers(1, &newBuffer);
glVertexAttribPointer(4, 4, GL_FLOAT, GL_FALSE, 64, (void*)16);
glUniformMatrix4fv(modelLocation, 2, GL_FALSE, modelLocationValues);
glUniform1fv(modelLocation, 2, std::array<GLfloat, 2>{0.1, 0.33333334}.data());
glBlendFunc(GL_ONE, GL_ZERO);
glDrawArrays(GL_LINES, 0, 2);
glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
glDrawElementsInstanced(GL_TRIANGLES, 60, GL_UNSIGNED_SHORT, (void*)0, 100000);
glDeleteBuffers(1, &beltMatrices);`,
	} {
		var lines []string
		writer := NewWriter(language)
		for index := range calls {
			lines = append(lines, writer.Line(&calls[index]))
		}
		if got := strings.Join(lines, "\n"); got != want {
			t.Errorf("%s:\n%s", language, got)
		}
	}
}
