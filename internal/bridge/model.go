package bridge

import (
	"instancinglab/internal/model"
	"instancinglab/internal/model/gltf"
	"instancinglab/internal/model/obj"
)

func (s *session) modelBegin(options model.Options) {
	s.modelAbandon()
	s.importing = model.NewImport(model.Readers{OBJ: obj.Read, GLTF: gltf.Read}, options)
}

// modelNext leaves the picture as it is until the model is whole.
func (s *session) modelNext(answer model.Delivery) model.Request {
	request := s.importing.Next(answer)
	if request.Imported != nil {
		s.SetModel(s.importing.Model)
	}
	return request
}

func (s *session) modelAbandon() {
	if s.importing != nil {
		s.importing.Close()
		s.importing = nil
	}
}
