package mistakes

import "instancinglab/internal/listing"

// arithmetic has the mistakes that no GL call shows, as a program in each language makes them.
// The lines in Go are those of placeOnRing.
var arithmetic = map[string]map[listing.Language][]line{
	"transposed": {
		listing.CPP: {
			{"glm::mat4 model = glm::rotate(place, angle, axis);", "both"},
			{"modelMatrices[i] = glm::transpose(model);", "wrong"},
			{"modelMatrices[i] = model;", "mended"},
		},
		listing.WebGL: {
			{"for (let row = 0; row < 4; row++)", "both"},
			{"  for (let column = 0; column < 4; column++)", "both"},
			{"    modelMatrices[16 * i + 4 * row + column] = model[row][column];", "wrong"},
			{"    modelMatrices[16 * i + 4 * column + row] = model[row][column];", "mended"},
		},
		listing.Go: {
			{"model := place.Mul4(mgl32.HomogRotate3D(angle, axis))", "both"},
			{"return model.Transpose() // row by row", "wrong"},
			{"return model // column by column", "mended"},
		},
	},
	"long-axis": {
		listing.CPP: {
			{"glm::vec3 axis = glm::vec3(1, 1, 0);", "wrong"},
			{"glm::vec3 axis = glm::normalize(glm::vec3(1, 1, 0));", "mended"},
			{"modelMatrices[i] = place * rotationAbout(axis, angle);", "both"},
		},
		listing.WebGL: {
			{"const axis = [1, 1, 0];", "wrong"},
			{"const axis = [1, 1, 0].map((part) => part / Math.hypot(1, 1, 0));", "mended"},
			{"modelMatrices.set(multiply(place, rotationAbout(axis, angle)), 16 * i);", "both"},
		},
		listing.Go: {
			{"axis = mgl32.Vec3{1, 1, 0}", "wrong"},
			{"axis = mgl32.Vec3{1, 1, 0}.Normalize()", "mended"},
			{"model := place.Mul4(mgl32.HomogRotate3D(angle, axis))", "both"},
		},
	},
}
