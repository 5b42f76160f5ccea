# Each library links only those above it.
add_subdirectory(base)

# Kernels are built for AVX-512, AVX2 and the oldest processors, and chosen when they run.
add_library(assay_highway INTERFACE)
target_link_libraries(assay_highway INTERFACE hwy::hwy)
target_compile_definitions(assay_highway INTERFACE "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_SSE2|HWY_SCALAR)")

find_path(BOOST_HEADERS boost/math/special_functions/beta.hpp REQUIRED)
assay_library(stats
    SOURCES decisiontree.cpp kernels.cpp kmeans.cpp linear.cpp pareto.cpp setcover.cpp statistics.cpp
    PUBLIC assay_base
    PRIVATE assay_highway Eigen3::Eigen)
target_include_directories(assay_stats SYSTEM PRIVATE ${BOOST_HEADERS})

add_subdirectory(neural)

assay_library(language
    SOURCES bounds.cpp checks.cpp condition.cpp conditionparser.cpp glossary.cpp glossaryreader.cpp glossarywriter.cpp
            itemlist.cpp lexicon.cpp logic.cpp phrasebook.cpp phrasing.cpp plainwords.cpp postcondition.cpp
            postconditionparser.cpp predicateparser.cpp requirement.cpp scenepath.cpp solver.cpp system.cpp
            termfinder.cpp tokens.cpp tomltable.cpp temporal/clauseparser.cpp temporal/demandparser.cpp
            temporal/finding.cpp temporal/formula.cpp temporal/monitor.cpp temporal/scanner.cpp temporal/stlparser.cpp
            temporal/timeline.cpp
    PUBLIC assay_base
    PRIVATE tomlplusplus::tomlplusplus)

assay_library(data
    SOURCES archives.cpp array.cpp arraydataset.cpp dataset.cpp download.cpp filedataset.cpp files.cpp fitting.cpp
            image.cpp json.cpp reqifreader.cpp reqifwriter.cpp safetensors.cpp series.cpp seriesdataset.cpp sound.cpp
            soundfile.cpp stimulus.cpp subset.cpp table.cpp textdataset.cpp tracefile.cpp road/renderer.cpp
            road/roaddataset.cpp road/scenario.cpp scenes/boxfiles.cpp scenes/scene.cpp scenes/scenejson.cpp
            scenes/scenelist.cpp scenes/yololabels.cpp
    PUBLIC assay_base
    PRIVATE nlohmann_json::nlohmann_json opencv_imgcodecs opencv_imgproc OpenSSL::Crypto Qt6::Xml ZLIB::ZLIB ${ARCHIVE_LIBRARY}
            ${SNDFILE_LIBRARY} ${SOXR_LIBRARY})

assay_library(runtime
    SOURCES backbone.cpp endpoint.cpp fetch.cpp insightpacket.cpp onnx.cpp onnxsession.cpp onnxtaps.cpp onnxtext.cpp
            protocol.cpp slurm.cpp worker.cpp workernetwork.cpp workerprocess.cpp
    PUBLIC assay_data nlohmann_json::nlohmann_json
    PRIVATE ONNX::onnx_proto onnxruntime::onnxruntime protobuf::libprotobuf Qt6::Network)

assay_library(subject
    SOURCES detector.cpp fednetwork.cpp fingerprint.cpp framer.cpp modelserver.cpp modelsubject.cpp remembering.cpp
            simulator.cpp subject.cpp tracepackets.cpp fmu/archive.cpp fmu/cosimulation.cpp fmu/fmi2.cpp fmu/fmi3.cpp
            fmu/library.cpp fmu/python.cpp models/chasingcars.cpp models/condenser.cpp models/emergencybraking.cpp
            models/encounter.cpp models/fuelcontrol.cpp models/levitation.cpp models/transmission.cpp
            models/valetparking.cpp models/windturbine.cpp recurrent/cellstack.cpp recurrent/gates.cpp
            recurrent/head.cpp recurrent/nativemodel.cpp recurrent/recurrentmodel.cpp recurrent/statedict.cpp
            recurrent/tappedmodel.cpp recurrent/unroller.cpp text/modelfolder.cpp text/subwords.cpp text/textmodel.cpp
            text/textrules.cpp text/tokenizer.cpp
    PUBLIC assay_language assay_runtime assay_stats
    PRIVATE assay_highway assay_neural ${FMI_LIBRARY} Qt6::Core)
target_compile_definitions(assay_subject PUBLIC ASSAY_VERSION="${PROJECT_VERSION}")

assay_library(labeling
    SOURCES appearance.cpp datapool.cpp givenlabels.cpp kinds.cpp labelleddata.cpp measures.cpp morphometry.cpp
            questioner.cpp scenereader.cpp selection.cpp skeleton.cpp termclassifiers.cpp textmatcher.cpp
            transformations.cpp changes/changes.cpp changes/imagechanges.cpp changes/textchanges.cpp
            words/emotionlexicon.cpp words/tagger.cpp words/wordreader.cpp
    PUBLIC assay_language assay_neural assay_runtime assay_stats
    PRIVATE opencv_imgcodecs opencv_imgproc Qt6::Core)
# Their inner loops are only vectorised at this level.
set_source_files_properties(labeling/morphometry.cpp labeling/skeleton.cpp language/temporal/monitor.cpp
                            data/fitting.cpp subject/framer.cpp analysis/states/sample.cpp analysis/states/walk.cpp
                            analysis/coverage/cells.cpp PROPERTIES COMPILE_OPTIONS -O3)

assay_library(analysis
    SOURCES coverage/cellgrid.cpp coverage/cells.cpp coverage/constraints.cpp coverage/constructions.cpp
            coverage/coveringarray.cpp coverage/draft.cpp coverage/filling.cpp coverage/pictconstraints.cpp
            coverage/pictmodel.cpp coverage/planner.cpp states/census.cpp states/criteria.cpp states/extractor.cpp
            states/machine.cpp states/partition.cpp states/predictor.cpp states/relevance.cpp states/sample.cpp
            states/signs.cpp states/trial.cpp states/walk.cpp
    PUBLIC assay_labeling assay_subject
    PRIVATE ${CADICAL_LIBRARY} Qt6::Core)

assay_library(store
    SOURCES corrections.cpp database.cpp datareader.cpp examples.cpp export.cpp exported.cpp imagesettings.cpp
            import.cpp inputs.cpp inputsettings.cpp labeltable.cpp observations.cpp project.cpp projectlabelers.cpp
            projectsubject.cpp recordings.cpp references.cpp renaming.cpp review.cpp run.cpp runsfolder.cpp runstore.cpp
            sources.cpp statestudy.cpp storedthings.cpp storedtraces.cpp subjectreader.cpp systemreader.cpp taxonomy.cpp
            test.cpp textlabelers.cpp tracecache.cpp weightfiles.cpp
    PUBLIC assay_analysis
    PRIVATE nlohmann_json::nlohmann_json Qt6::Core SQLiteCpp ${ZSTD_LIBRARY})

assay_library(search
    SOURCES boxgrower.cpp composed.cpp designs.cpp domain.cpp failuremodel.cpp guide.cpp history.cpp nsga2.cpp
            optimiser.cpp population.cpp portfolio.cpp recipe.cpp regionmapper.cpp regiontree.cpp searcher.cpp
            surrogates/dynamics.cpp surrogates/features.cpp surrogates/gaussianprocess.cpp surrogates/margin.cpp
            surrogates/ownmodel.cpp surrogates/response.cpp
    PUBLIC assay_store
    PRIVATE Eigen3::Eigen)

assay_library(strategy
    SOURCES dataset.cpp replay.cpp strategy.cpp validity.cpp gaps/gapfinder.cpp gaps/gaps.cpp gaps/grammar.cpp
            gaps/imagesource.cpp gaps/scenarios.cpp gaps/sentencesource.cpp gaps/sentencewriter.cpp
            generation/adapter.cpp generation/census.cpp generation/flowsampler.cpp generation/generatorworker.cpp
            generation/judges.cpp generation/latentsearch.cpp generation/roadsampler.cpp generation/sampler.cpp
            generation/sampling.cpp generation/training.cpp generation/trainingdata.cpp generation/workersampler.cpp
            perturbation/perturbation.cpp perturbation/perturber.cpp states/extraction.cpp states/statesearch.cpp
    PUBLIC assay_search
    PRIVATE Qt6::Core)

assay_library(campaign
    SOURCES browsing.cpp comparison.cpp expectedoutputs.cpp explanation.cpp fingerprints.cpp gate.cpp imageloop.cpp
            inspector.cpp likeness.cpp predictions.cpp preview.cpp prober.cpp results.cpp runner.cpp trial.cpp
            verdict.cpp wiring.cpp coverage/coverageview.cpp states/charts.cpp states/diagram.cpp
            states/streamscorer.cpp states/study.cpp states/suite.cpp states/suiteview.cpp system/boxes.cpp
            system/cachedverdict.cpp system/experiment.cpp system/inheritance.cpp system/lab.cpp system/measures.cpp
            system/recordedrun.cpp system/searchcampaign.cpp system/searchview.cpp system/systemrun.cpp
            system/tracecharts.cpp system/tracejudge.cpp
    PUBLIC assay_strategy
    PRIVATE opencv_core Qt6::Core)

assay_library(setup
    SOURCES firstrequirements.cpp idxfolder.cpp medium.cpp modelconfig.cpp newproject.cpp proposals.cpp
            simulatorproject.cpp thingproposals.cpp
    PUBLIC assay_campaign
    PRIVATE Qt6::Core)

assay_library(report
    SOURCES chartsvg.cpp colouredtext.cpp coveragedocument.cpp document.cpp exchange.cpp figures.cpp heatmapsvg.cpp
            html.cpp json.cpp junit.cpp machinesvg.cpp pdf.cpp plots.cpp report.cpp searchdocument.cpp
            statesdocument.cpp statesjson.cpp svg.cpp tables.cpp
    PUBLIC assay_campaign nlohmann_json::nlohmann_json
    PRIVATE pantor::inja Qt6::Gui)
