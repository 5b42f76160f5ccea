#include "gui/plots/cloudrenderer.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkNew.h>
#include <vtkOutlineSource.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>

namespace assay {
namespace {

class VtkCloudRenderer : public CloudRenderer {
public:
    VtkCloudRenderer()
    {
        vtkObject::GlobalWarningDisplayOff();
        m_window->SetOffScreenRendering(1);
        m_window->AddRenderer(m_renderer);
        for (vtkActor* actor : {m_small.Get(), m_large.Get()}) {
            actor->SetMapper(vtkNew<vtkPolyDataMapper>());
            actor->GetProperty()->SetRenderPointsAsSpheres(true);
            actor->GetProperty()->SetAmbient(0.7);
            actor->GetProperty()->SetDiffuse(0.4);
            m_renderer->AddActor(actor);
        }
        vtkNew<vtkOutlineSource> outline;
        outline->SetBounds(0, 1, 0, 1, 0, 1);
        m_frame->SetMapper(vtkNew<vtkPolyDataMapper>());
        m_frame->GetMapper()->SetInputConnection(outline->GetOutputPort());
        m_frame->GetProperty()->LightingOff();
        m_renderer->AddActor(m_frame);
        vtkCamera& camera = *m_renderer->GetActiveCamera();
        camera.SetFocalPoint(0.5, 0.5, 0.42);
        camera.SetPosition(2.0, -2.4, 1.6);
        camera.SetViewUp(0, 0, 1);
    }

    bool works() { return m_window->SupportsOpenGL() != 0; }

    void setCloud(const Cloud& cloud) override
    {
        fill(*m_small, cloud, false);
        fill(*m_large, cloud, true);
        m_renderer->SetBackground(cloud.background.data());
        const auto faint = [&cloud](int channel) {
            return std::lerp(cloud.background[channel], cloud.ink[channel], 0.45);
        };
        m_frame->GetProperty()->SetColor(faint(0), faint(1), faint(2));
    }

    void turn(double azimuth, double elevation) override
    {
        vtkCamera& camera = *m_renderer->GetActiveCamera();
        camera.Azimuth(azimuth);
        // The vertical axis stays upright, so the camera must not pass over a pole.
        if (const double down = camera.GetDirectionOfProjection()[2]; std::abs(down) < 0.95 || down * elevation > 0)
            camera.Elevation(std::clamp(elevation, -10.0, 10.0));
    }

    void zoom(double factor) override { m_renderer->GetActiveCamera()->Zoom(factor); }

    std::vector<unsigned char> render(int width, int height, double pixelRatio) override
    {
        m_small->GetProperty()->SetPointSize(static_cast<float>(5 * pixelRatio));
        m_large->GetProperty()->SetPointSize(static_cast<float>(9 * pixelRatio));
        m_window->SetSize(width, height);
        m_renderer->ResetCameraClippingRange(-1, 2, -1, 2, -1, 2);
        m_window->Render();
        vtkNew<vtkUnsignedCharArray> bytes;
        m_window->GetPixelData(0, 0, width - 1, height - 1, 1, bytes);
        return {bytes->GetPointer(0), bytes->GetPointer(0) + bytes->GetNumberOfValues()};
    }

    Place project(const Place& place) const override
    {
        m_renderer->SetWorldPoint(place[0], place[1], place[2], 1);
        m_renderer->WorldToDisplay();
        Place shown{};
        m_renderer->GetDisplayPoint(shown.data());
        return shown;
    }

private:
    static void fill(vtkActor& actor, const Cloud& cloud, bool large)
    {
        vtkNew<vtkPoints> points;
        vtkNew<vtkCellArray> vertices;
        vtkNew<vtkUnsignedCharArray> colours;
        colours->SetNumberOfComponents(3);
        for (const Cloud::Point& point : cloud.points) {
            if (point.large == large) {
                vertices->InsertNextCell({points->InsertNextPoint(point.place.data())});
                colours->InsertNextTuple3(255 * point.colour[0], 255 * point.colour[1], 255 * point.colour[2]);
            }
        }
        vtkNew<vtkPolyData> data;
        data->SetPoints(points);
        data->SetVerts(vertices);
        data->GetPointData()->SetScalars(colours);
        actor.GetMapper()->SetInputDataObject(data);
    }

    vtkNew<vtkRenderWindow> m_window;
    vtkNew<vtkRenderer> m_renderer;
    vtkNew<vtkActor> m_small;
    vtkNew<vtkActor> m_large;
    vtkNew<vtkActor> m_frame;
};

} // namespace
} // namespace assay

extern "C" assay::CloudRenderer* assayMakeCloudRenderer()
{
    auto renderer = std::make_unique<assay::VtkCloudRenderer>();
    return renderer->works() ? renderer.release() : nullptr;
}
