assay_library(base SOURCES diagnostic.cpp parallel.cpp random.cpp text.cpp)
